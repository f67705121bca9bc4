# Errors that no format knows, and that only the reporter's words point to. All are RE2 patterns.

# Titles of issues that report no failure of a running program. Only what a program printed is read from these.
other_subjects:
  - '(?i)^\W*(?:[\w .]{1,20}[\]:] ?\W*)?(?:feature|feat\b|rfc|proposal|roadmap|tracking|discussion|enhancement|doc(?:s|umentation)\b|changelog|task\b)'
  - '(?i)^\W*(?:[\w .]{1,20}[\]:] ?\W*)*(?:add|allow|better|improve|implement|make|prevent|provide|refactor|remove|replace|avoid|handle|document|expose)\b'
  - '(?i)\b(?:feature request|(?:error|exception) (?:handling|reporting)|misleading|unhelpful)\b'
builds:
  - '(?i)\b(?:build(?:s|ing)?|(?:un)?install\w*|link(?:er|ing)|cmake|bazel|gradle|pods?|dkms|apt|dnf|ci|containers?|runners|self-hosted|wheels?|packag(?:e|es|ing))\b'
  - '(?i)\bcompil(?:e|ing|ation) (?:bug|errors?|fail\w*|issues?)|(?:t|to|not) compile(?:$| (?:on|with|for|in)\b)'
# Words that a title about a build may have, and still be about a run.
runs:
  - '(?i)\b(?:crash\w*|aborts|npu|(?:model|graph|(?:de|en)coder)\b.{0,20}\bcompil\w+|seg(?:mentation)? ?fault\w*|runtime error|inference|(?:release|debug|standalone) build|iree-compile)\b'

# What a build tool, a package manager or a shell says.
build_errors:
  - '(?i)undefined (?:reference|symbols? for)|undeclared|in scope|has no member|no such module|\.h(?:pp)?\W+(?:no such|file not)|\[-[Wf][\w-]+\]|linker|cmake|bazel|gradle|ninja|\bmake\b.*\*\*\*'
  - '(?i)\b(?:pip|npm|yarn|pod|apt|dpkg|conda|git|wheel|package|dependenc\w+|build|compilation|requirement|distribution|checksum|command not found)\b|^E: |^(?:/\w+/)?(?:sh|bash|zsh|ls|cp|mv|rm|cat|mkdir|chmod|tar): '

# What a runtime builds while it runs.
built_at_run_time:
  - '(?i)\bbuild\w* (?:the |an? )?(?:model|program|graph|engine|kernel|metal|interpreter|session)|(?:model|shader|kernel|graph|program|ane) (?:compil|build)|[/\\]build[/\\]'

# The subject of the bot. An issue whose title, sentence and error have none of these is not taken for a crash.
about_a_run:
  - '(?i)model|inferenc|tensor\b|interpreter|delegate|predict|\bload|conver[ts]|export|quantiz|tokeniz|\bcrash(?:e[sd]|ing)?(?: |$)|\baborts\b|\bllm\b|\bengine|session|\bgraph|\bop\b|operator|\bapp\b|phone|\.(?:pte|tflite|onnx|mlpackage|vmfb|task)\b'
  - '(?i)executorch|core ?ml|\bmlx(?:\D|$)|\biree|litert|tf ?lite|tensorflow lite|mediapipe|onnx|whisper|xnnpack|\bqnn|execution provider|webgpu|wasm|transcri[bp]|webgl|landmark|segment(?:er|ation mask)|(?:llama|mlx|executor)[ _]runner|\bnpu\b|neural'

# Named anywhere in the issue, one of these makes up for a title that lacks either the above or `trouble`.
on_device:
  - '(?i)executorch|core ?ml|\bmlx\b|\biree|litert|tf ?lite|tensorflow lite|mediapipe|onnx ?runtime|whisper(?:[. -]?c|kit)|webg[lp]|neural engine|\bnpu\b|\bip(?:hone|ad)|\bphones?\b|\bandroid\b|\bios\b|\bsimulator'

# What makes some words an error's.
failure:
  - '(?i)error|exception|fail(?:ed|s|ure)|fatal|cannot|can''t|could ?n[o'']t|unable|invalid|unsupported|unexpected|unknown|unrecognized|unhandled|missing|mismatch|abort|denied|illegal|out of (?:memory|range|bounds)|\bdied|timed out|exceed|overflow|corrupt|insufficient|incompatible'
  - '(?i)\b(?:not|no|must|expected|only|too|undefined|null)\b|n''t\b|[a-z]NotFound|\bno[A-Z]\w+'

# The words right before an error that a sentence quotes, and those right after one.
before:
  - '(?i)\b(?:errors?|exception|(?:error|this|following) message)(?: (?:is|was|like|says|saying|that says|reads|of|as|below|message|log|I (?:get|got|see) is))*[\W_]*$'
  - '(?i)\b(?:(?:fail(?:s|ed|ing)?|stops|crash(?:es|ed|ing)?|abort(?:s|ed)?|dies|exits) with|throw(?:s|ing)|threw|raises|fail(?:s|ed):|complain(?:s|ing))(?: an?| the)?\W*$'
# Weaker words before a quotation. They count under a title that tells of a failure.
before_any_output:
  - '(?i)\b(?:says|saying|said|show(?:s|ing)|produces?|prints|reports|returns|g[ai]ves(?: me)?|gave me|(?:I|we) (?:\w+ )?(?:get|got|see|receive)|getting|with the message)(?: an?| the| this)?[\W_]*$'
after:
  - '(?i)^\W{0,3} ?(?:error|exception|crash)\b'

# A sentence that announces an error in the lines below it.
announces:
  - '(?i)\b(?:errors?|exceptions?|crash\w*|fail(?:s|ed|ing|ure)?)\b'
# One that says that those lines are the error itself.
introduces:
  - '(?i)\b(?:(?:this|following|an|the) (?:\w+ )?(?:error|exception)(?: message)?(?: is| was| occurs| below| saying| says)?(?: as follows| as below| like this)?|error message)\W*$'

# A status alone, which the reply can decode. The group `status` must be there.
statuses:
  - '\b(?P<status>[Ee]rror (?:code )?(?:0x[0-9a-f]{1,2}|\d\d?) \([A-Z][a-z]+(?:[A-Z][a-z]+)*\))'
  - '\b(?:crash|fail)\w* with (?P<status>error code:? \d{4,5})\b'  # QNN's
  - '\b(?P<status>[Ee]rror(?: code)?:? \d{7,10})\b'  # the address of an exception in WebAssembly
  - '\b(?P<status>(?:Failed|Error) [a-z][\w ]+: 0x[0-9a-f]{1,2})\b'
  - '(?i)\b(?:(?:load|execut|init|forward|invok|infer|run|fail|return|get|got)\w*\b[^.`]{0,40}?)\b(?P<status>(?:error|status)(?: code)?[:= ] ?\(?(?:0x[0-9a-f]{1,8}|-?[1-9]\d?)\b(?: \((?:0x)?[0-9a-f]{1,8}\??\))?)(?:$|[^.\w]|\.(?:$| ))'
  - '(?i)\b(?P<status>(?:error|status)(?: code)?[:= ] ?\(?(?:0x[0-9a-f]{1,8}|[1-9]\d?)\b(?: \((?:0x)?[0-9a-f]{1,8}\??\))?) (?:when|while|on|during|in|from|loading|running)\b'
  - '(?i)\b(?:load|execut|init|forward|generat)\w* (?P<status>failed(?::| with) ?(?:0x[0-9a-f]{1,8}|[1-9]\d?))(?:$|[^.\w]|\.(?:$| ))'
  - '(?i)\b(?P<status>(?:error|status)(?: code)?[:= ] ?0x[0-9a-f]{1,8})\b'
  - '\b(?:returns|returned|gives|gave|get|got|with|\w*[Ss]tatus *[:=]) `?(?P<status>Error::(?:[A-NP-Z]|O[pu])\w+|kTfLite\w*(?:Error|UnresolvedOps|NotFound|Cancelled)|kLiteRtStatusError\w+|xnn_status_[^s]\w+)(?:$|[^\w;])'
  - '(?i)\b(?:caus(?:es|ed|ing)|g[eo]ts?|getting|hits?|results? in|(?:crash|end|fail)\w* (?:with|in)) (?:an? )?(?P<status>hard ?fault)\b'
  - '\b(?:[Ll]oad|[Ee]xecut[ei]|forward|init)\w*\b.{0,30}? (?P<status>return(?:s|ed) `?0x[0-9a-f]{1,2})\b'
  - '(?i)\b(?:exit|crash|fail|error|unable|terminat)\w*\b[^.]{0,40}?[ (`](?P<status>0xc0000[0-4]\w\w|-107374[01]\d{3}|322122[56]\d{3})\b'

# A fatal signal that is only named.
signals:
  - '\bSIG(?:SEGV|ABRT|BUS|ILL|TRAP|FPE)\b|\bEXC_(?:BAD_\w+|CRASH|BREAKPOINT)\b|(?i:\bseg(?:mentation)?[ -]?fault|\baccess violation|\billegal (?:hardware )?instruction|\bbus error)'

# A title that tells of a failure. Only under one does a signal in a sentence count.
trouble:
  - '(?i)crash|fail|error|abort|\bdies|core.?dump|unable|can(?:no|'')t|exception|killed|\bexits|\bstops|(?:not|n''?t) (?:\w+ )?(?:work|run|load|start|compile|convert|export)|but not\b|\breject|\brefuses|\b(?:kills|faults|traps|asserts|panics)\b|hard ?fault|dereference|\bthrows|报错|崩溃|失败'
