# What loggers, launchers and Markdown put in front of a line. They stack, so they are removed one after
# another, in any order, until none is left. Each is a Python regex that matches at the start of what is left;
# spaces after it go too. Keep repeats bounded or unambiguous: these run on hostile text.
#
# A group `(?P<level>...)` is the line's log level: what is logged as a warning is no crash.
# A runtime's own marker for an error (`[TRT] [E]`, `F file.cc:42]`) is no prefix: error_lines.yml reads it.

# Shorthands, written <DATE> and so on below.
parts:
  DATE: '(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/]\d\d?(?:[-/]\d{2,4})?|[A-Za-z]{3} [ \d]?\d)'
  TIME: '\d\d?:\d\d:\d\d(?:[.,:-]\d{1,9})?(?: [AP]M)?(?:Z| ?[+-]\d\d:?\d\d| UTC)?'
  LEVEL: '(?P<level>TRACE|DEBUG|INFO|WARNING|WARN|ERROR|CRITICAL)'
  SOURCE: '[\w./-]{1,120}\.[a-z]{1,3}:\d+'

prefixes:
  # Markdown quotes (but not Python's prompt), and the margin of exception groups and tables.
  - '>(?!>> )'
  - '\|(?= |$)'
  # A backtick that opens a log, and is closed at the end of the line or in a later one.
  - '`(?=\[?(?:<DATE>[ T]|[IWE]\d{4} )?<TIME>[^`]*`?$)'
  # Android's logcat: threadtime, Android Studio new and old, time, brief.
  - '(?:\d+ )?(?:<DATE> <TIME> +)?(?:\w+ +)?\d+ +\d+ (?P<level>[VDIWEFA]) [^:]{1,40}:(?= |$)'
  - '<DATE> <TIME> +\d+-\d+ +(?:\[[\w ]{1,30}\]|\S+) +\S+ +(?P<level>[VDIWEFA])(?=  |$)'
  - '(?:<DATE> <TIME>:? +)?(?:\d+-\d+/\S+ )?(?P<level>[VDIWEFA])/[\w.#$-]{1,40} *(?:\( *\d+\))?:(?= |$)'
  - '(?P<level>[VDIWEFA]) +(?:(?:DEBUG|libc|AndroidRuntime) *|\w{1,7}  +):(?= |$)'
  - '(?P<level>[EA])(?=  \S)'
  - '<DATE> <TIME> +\d+ +\d+ (?P<level>Verbose|Debug|Info|Warn|Error|Fatal) \S+(?= |$)'  # Unity's logcat window
  # journald and syslog.
  - '(?:\S{3,4} [ \d]?\d |<DATE>T)<TIME> (?:[\w.-]+ )?(?:[\w.@/-]+\[\d+\]|kernel):'
  - '[A-Z][a-z]{2} [ \d]?\d [\d:]{8} [a-z][\w.-]* (?!error)[a-z][\w.-]+:(?= |$)'
  - '(?:[a-z][\w.-]{1,40}\[\d+\]|kernel):(?= |$)'
  - '#011(?=[^ \t])'  # rsyslog's tab
  # Python's logging as vLLM, SGLang, loguru and the defaults set it up.
  - '\[?<LEVEL> <DATE> <TIME>(?: \[?<SOURCE>\]|\])?'
  - '<DATE> <TIME>(?: +[-|] (?:[\w.]+ +[-|] )?<LEVEL> *[-|](?: std(?:err|out) \|| [\w.]+:[\w<>]+:\d+ -)?|[ \t]+<LEVEL>(?: <SOURCE> --)?(?= ))'
  - '(?P<level>DEBUG|INFO|WARNING|ERROR)(?::[a-z_][\w.]*:(?=\S)|:   +| +[\w.]+:\w+\.py:\d+(?= |$))'
  - '\[?(?P<level>DEBUG|INFO|WARNING|WARN)(?:\]:?|:| <SOURCE>\])(?= |$)'
  # Rust's tracing.
  - '<DATE>T<TIME> +<LEVEL> \w+(?:::\w+){0,8}:(?= )'
  # glog, absl, TensorFlow and PyTorch, below the fatal level.
  - '(?P<level>[VIWE])\d{4,8} [\d:.]{8,32} +\d+ <SOURCE>\](?: \[\d+/\d+\])?'
  - '[WE] <SOURCE>\](?= OP_REQUIRES failed)'  # the level is no guide: the operation fails
  - '(?P<level>[IWE]) <SOURCE>\]'
  - '\[(?P<level>[IWE])(?:\d{3,4} [\d:.]{8,32})? <SOURCE>\]'
  - '(?:VM\d+ )?[\w.-]{1,80}\.m?[jt]sx?(?:\?[\w=]{1,20})?:\d+(?= [IWEF]\d{4} | [A-Z][a-z]+ )'  # a browser's console
  # llama.cpp with --log-prefix.
  - '\d+\.\d\d\.\d{3}\.\d{3} (?P<level>[DIWE])(?= )'
  # Timestamps: Docker, CI, SGLang (with the worker's name), the kernel, Docker's builder.
  - '\[(?:<DATE>[ T_-])?<TIME>(?: [A-Z]{2,4}\d+){0,4}\]:?'
  - '(?:<DATE>[ T]|<DATE>, )?<TIME>:?(?=\s|$)'
  - '\[(?: *\+?\d+\.\d{6}|\w{3} \w{3} [ \d]?\d [\d:]{8} \d{4}|\d{10})\]'
  - '#\d+ \d+\.\d{1,3}(?= |$)'
  # Processes: torchrun, Ray and vLLM, MPI, srun, Docker Compose, llama.cpp's router, Valgrind-style ids.
  - '\[?(?:rank|default|worker-)\d+\]:'
  - '\([\w .:=-]{0,60}?pid=\d+(?:, ip=[\d.]+)?\)'
  - '\[\d+,\d+\]<std(?:err|out)>:'
  - '\[[\w.-]{1,64}:\d+(?: *:\d+(?::\d+)?)?\]'
  - '[a-z][\w.-]{1,60}(?:[-_]\d+ +|  +)\|(?= |$)'
  - '\[\d{4,7}\](?= |$)'
  # Kubernetes, Ray's daemons, PM2, Flutter, NSLog.
  - '(?:std(?:err|out) [FP]|\[pod/[\w./-]{1,160}\]|\((?:raylet|gcs_server)\)|\d+\|[\w-]{1,30} *\||flutter:|[\w.-]{1,40}\[\d+:\w+\])(?= |$)'
  # Any tag, where a row of a stack follows.
  - '\[[A-Za-z][^\]]{0,60}\]:?(?= +(?:#\d|at \S|frame #|\* |@ |\d+[:# ]|Thread \d))'
  # pytest's margin, but not ExecuTorch's `E 00:00:01.2 executorch:`.
  - 'E(?:   +|$)'

# The name of the process that wrote a line, by which the lines of interleaved processes are sorted apart.
process: '\[rank\d+\]|\([\w .:=-]{0,60}?pid=\d+|\[\d+,\d+\]<std'
