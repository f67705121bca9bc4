"""Other people's text: patterns, decoding, Markdown structure, quoting and links."""
