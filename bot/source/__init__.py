"""A report and a git history in; the line that failed, its owners and leads out. The only code that runs git."""
