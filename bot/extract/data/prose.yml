# RE2 patterns that tell what a person wrote from what a program printed.

# A sentence of a person's, or Markdown around it. Programs say "you" and "we", but not "I".
prose:
  - '(?:^|[ (])(?:I|I''(?:m|ve|d|ll)|[Mm]y|[Oo]ur|i (?:am|have|get|got|tried|use))[ ,][a-zA-Z`]'
  - '(?i)^(?:hi|hello|hey|thanks?|thank you|any (?:idea|help|suggestion)s?|however|but|so|then|also|and|it|this|these|here|there (?:is|are) an?)[ ,!]'
  - '^(?:When|After|While|Running|Using|With|On|Since|Trying|Getting|The) .*:$'
  - '(?i)\b(?:following|this|these|below|same) (?:error|output|message|log|exception|crash)s?\b'
  - '(?i)\b(?:getting|gives|giving|throws|throwing|fails|failing|crashes|crashing|encountering|results in|leads to) (?:an? |the |this |with |me )?(?:error|exception|[`"])'
  - '(?i)^[a-z ]*\berror (?:message|log|output)s?:?$'
  - '^(?:[-*]|\d\.) [A-Z`*]'
  - '^#{1,6} [^ ]'
  - '^\*\*[^*]+\*\*'
  - '^[-*] \[[ xX]\] '
  - '^_No response_$| \| .* \| .*\|$'
  - '[a-z]\?$'

# How a program words a failure: any tags, then its verdict, or a few words and their verdict.
failure_lines:
  - '^(?:[^\x00-\x7f]+ ?|\[[^\]]{1,60}\]:? ?|[\w./\\:()-]+[:\]] +|\S+\.\w+:\d+ )*(?:(?:ERROR|[Ee]rror|FATAL|[Ff]atal)(?: \w+){0,3}: +\S|ERROR +\S|(?:[Ff]ailed|[Uu]nable) to \w|(?:[Cc]ould ?n[o'']t|[Cc]an(?:no|'')t|Invalid|Unsupported) \w|(?:Error|Exception) (?:\w+ing|in|while|during|when|on) |[A-Z]+(?:_[A-Z]+)*(?:_ARGUMENT|_FOUND|_EXHAUSTED|_PRECONDITION): |(?:INTERNAL|UNIMPLEMENTED): |\w[\w.:()''/-]*(?: [\w.:()''/-]+){0,7} (?:failed\b|FAILED\b|[Ee]rror: +\S|(?:is|are) not (?:supported|implemented)\b|not found\b|has (?:wrong|invalid) |mismatch\b|(?:cannot|could not) \w|does not exist\b))'

# What stands before a quoted error when somebody met it, and does not just talk about it.
lead_in:
  - '(?i)\b(?:error|exception|message|with|get|gets|got|getting|says?|saying|show(?:s|ing)?|returns|prints?|throws?|gives?|reports?|receiv\w+|see|seeing)$'

# What stands before an error that somebody only talks about.
hypothetical:
  - '(?i)\b(?:would|might|could be|should (?:raise|throw|report)|so that|instead of|rather than|to (?:avoid|prevent|catch))\b[^.:]*$'
  - '(?i)(?:\bnot|n''t|\bnever|\bno longer)\** (?:show|see|get|print)s?(?: the| an?y?)? \W*$'

source_code:
  - '^(?:\d+ +|[-+] *)?(?:raise|throw|except|catch|return|assert|if|elif|with|def|class|import|print|self\.\w+)[ (]'
  - '^(?://+[^/\s]*(?:\s|$)|/\*|#\s*(?:define|include|if)|f"|"[^"]*",$)'
  - '\b(?:f?printf|LOG_\w+|\w+_LOG\w*|logger\.\w+|logging\.\w+|Errorf|TORCH_CHECK|assertRaises\w*|raises)\('
  - '^[\w.]+\(f?["''].*\),?$'
  - '(?:<< *"|" *<<|%[sd]\b.*")'
  - '(?:\);|\) *\{)$'

# What looks like a call, but is how Swift prints an error's case.
not_source_code:
  - '^[\w.]*\wError\.[a-z][A-Za-z]+\("[^\\]+"\)$'

# Lines outside code fences that can read like sentences, but are not the words of the post's writer.
not_the_writers:
  - '^(?: {4}|\t| *>| *[-*] \[[ xX]\])'  # indented code, a quotation, a form's checkbox
  - '^ *(?:\[\W*\d|\[rank|\[[A-Z]+\b[^\]]*\][^(]|\(\w+ ?pid=|\d+[-:/]\d+[-:/]|[A-Z]{4,}[ :]+[\d\[]|[IWE]\d{4} )'  # a log
  - '^ *(?:File "|Vulnerability |Caused by: |\S*(?:Error|Exception|Warning|WARNING): )'
