"""The kinds of things that people say in a thread. Each is a hint to be weighed, and none decides alone."""

from bot.text.pattern import Pattern

FIX = Pattern(
    r"\b(?:fixe[ds]|(?:re)?solve[ds]|addressed|merged|(?:the|a) fix|(?:should|will) (?:fix|resolve|solve|address)"
    r"|no longer (?:see|get|crash|occur|happen|repro|an? )\w*)\b"
)
# "It works on the CPU" describes a problem, so "works" needs a word beside it that marks a change.
SUCCESS = Pattern(
    rf"{FIX.source}|\b(?:(?:go|goes|went) away|gone|disappeared|figured|solution:|did the (?:trick|job)|worked"
    r"|(?:it|this|that|everything|all)(?:'s| is| seems to)? (?:\w+ly |now |just |all )?(?:works|working)"
    r"|(?:works?|working|runs?) (?:\w+ )?(?:now|again|for me|perfectly|great)"
    r"|now (?:\w+ ){0,3}(?:works?|working|runs?|able)|(?:found|was) the (?:problem|issue|cause))(?:\W|$)"
)
FAILURE = Pattern(
    r"\b(?:still (?:\w+ )?(?:get|see|hav|fail|crash|broken|occur|happen|persist|there|not|the same|un|issue|problem)\w*"
    r"|same (?:error|issue|problem|result)|(?:doesn't|does not|didn't|did not) (?:work|help|fix|solve)|no luck)\b"
)
CAUSE = Pattern(
    r"\b(?:caused by|(?:is|was|were|be|likely) due to|root cause|(?:is|happens|occurs|fails) because"
    r"|(?:issue|problem|error|reason)(?: here)? (?:is|was)(?: that| because|:)|known (?:issue|bug)"
    r"|work ?-?around|solution is|you(?:'ll| will)? (?:need to|have to|must))(?:\W|$)"
)
UNSUPPORTED = Pattern(r"(?:\bnot|n't|\bno|\bdrop\w*) (?:\w+ ){0,3}support|\bunsupported\b|\bonly support")
ADVICE = Pattern(
    r"\b(?:try|should|recommend\w*|suggest\w*|use|using|set|add|(?:re|un)?install|(?:up|down)grade|remove|(?:dis|en)able)\b"
)
STEP_TAKEN = Pattern(
    r"\b(?:(?:re|un)?install|add|sett|switch|upgrad|updat|downgrad|remov|disabl|enabl|chang|replac|revert)(?:ing|ed)\b"
)
PARTICULAR = Pattern(r"\d\.\d|#\d|`")  # a version, a numbered change, or a name in code
THANKS = Pattern(r"\b(?:thanks?|thx)\b")
REQUEST = Pattern(
    r"\b(?:provide|share|post|attach|send|upload|show)\b.{0,60}"
    r"\b(?:outputs?|logs?|code|details|steps|repro\w*|info\w*|traceback)\b"
)
PROMISE = Pattern(r"\b(?:investigat\w+|(?:'ll|will|let me) (?:try|look|check|take)|looking into|working on)\b")
CLOSING = Pattern(r"\b(?:clos(?:e|ing) (?:this|the|it|out|for|as)|(?:re-?)?open (?:a new|this|the|it|if))\b")
GIVING_UP = Pattern(r"\b(?:inactivity|no (?:response|reply|activity|update)|stale|not responded)\b")
