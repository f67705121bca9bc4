# Signs that a report's author is past the usual advice, so that it would be noise. Comments never count.
#
#   reason  completes "held back, because ..." in `/triage explain`
#   title   RE2 patterns for the issue's title, in any case
#   says    the same for the title and the reporter's own sentences, without logs, code, quotations and questions
#   shows   the same for the whole body
#   strong  also holds back a confirmed or suspected cause; the others hold back only next steps
#   unless_advice  patterns for a cause's title and explanation that let it through a strong sign
#   also_links     also holds back a reply that would only link earlier reports

- reason: the issue is a proposal or a tracking issue
  strong: true
  also_links: true
  title:
    - '^\W*(feature|feat|rfc|proposal|roadmap|tracking|new model|ci)( request| issue| failure)?\s*[\]:]'
    - '\btracking issue\b'
    - '^\W*(\w+\W+){0,2}support for\b'
  says:
    - '\b(sub-issue of|parent issue|(fork(ing|ed)|separated|split( off)?) from (#|http))'
    - '\bissue (is |was )?(\w+ )?to track\b|^as discussed (on|in) (pr|#)'
    - '\b(can|could) you( guys| please)? (add|implement|bump|publish)\b|\bshould be added\b'

- reason: the issue is about something other than the crash
  strong: true
  also_links: true
  title:
    - '^\W*docs?\s*[\]:]|\bdocumentation\b'
    - '^\W*(\w+\W+)?how (to|do|can)( I| we)? (enable|disable|set|pass|uninstall)\b|\bhelp understanding\b'
    - '(does not|doesn''t|should) (print|show|log|report)\b.*\b(error|message)'
  says:
    - '^documentation bug$|\b(inconsistent with|contrary to|contradicts) the doc'
    - '\bdoc(s|umentation)\b.{0,40}\b(be (adjusted|updated|fixed|corrected)|is (wrong|outdated|misleading))\b'

- reason: the reporter has analysed the cause
  strong: true
  title:
    - '\b(ships no|(does not|doesn''t) (ship|include))\b'
  says:
    - '^[^\w\n]{0,10}(root[ -]cause|(proposed|suggested|possible) (fix|solution))\b.{0,20}\n[^\n#].{30}'
    - '\b(this|it|that|which|problem|issue|error|bug|failure|crash)(''s| is| was| happens| occurs| (seems|appears) to be)( \w+ly)? (because|caused by|due to)\b'
    - '\b(root cause|the (reason|cause|culprit|fault)( \w+)?) (is|was|seems|appears)\b'
    - '\bI (think|believe|suspect) (that )?the (issue|problem|reason|cause|bug)\b'
    - '\bI (found out|figured out|traced|tracked (it|this) down)\b|\bturn(s|ed) out (to be|that)\b'
    - '\b(caused|introduced) (by|in) (commit|this (commit|pr)|pr\b|#\d)|\bbisect(ed|ing)\b'
    - '\b(with|since|after) (pr )?#\d{3,}\W[^\n]{0,80}\b(fail|br[eo]a?k|crash)|\b(after|since) (the above|this|that) commit\b'
    - '\b(current|existing) (\w+ )?(implementation|code) (expects|assumes|does not|doesn''t)\b'
    - '/(blob|blame)/\S+#L\d'

- reason: the reporter names a cause  # in words that often only name the error or its trigger
  title:
    - '\b(causing|caused by)\b'
  says:
    - '\b(fails?|failing|breaks?|crash(es)?)\b[^.\n]{0,30} (because|due to)\b'

- reason: the reporter has a fix or is working on the code
  strong: true
  says:
    - '\b(I|we)(''ve| have)? (fixed|solved|resolved|patched|(was able|were able|managed) to (fix|solve|resolve|patch)|got it to work)\b'
    - '\b(changed|replaced|rewrote|reformulated?|removed|modified)\b[^\n]{0,80}\band (then )?it work(s|ed)\b'
    - '\b(fixes|solves|resolves|appears to fix) (it|the (issue|problem))[.,:]|\b(did not occur|goes away|went away) after (adding|installing)\b|\b(can be|was|is) (fixed|resolved|solved) by\b'
    - '\b(that|this) (actually|indeed) work(s|ed)\b|\bsolution (to (that|this) )?(is|was)\b'
    - '\b(possible|easy|simple|proposed|suggested) (way to fix|fix|solution)( this| it)?(:| is\b| would be\b)'
    - '\b(my|our) (fork|patch|branch|pr)\b|\blocal branch\b'
  title:
    - '^\W*(solved|fixed|resolved)\b|^\W*(a |one )?solution (to|for)\b'
  shows:
    - '^diff --git '

- reason: the reporter has a workaround
  says:
    - '^(#+ |\*\*)[^\w\n]{0,6}workarounds?\b.{0,20}\n[^\n#].{30}'
    - '\b(the|my|our|as a) work-?arounds?\b|\b(work(ed)?|get|got) around (it|this)\b'

- reason: it worked in an earlier version, so the usual causes are unlikely
  strong: true
  unless_advice: &a_change  # a cause that is itself a change or a bug is what such a reporter is looking for
    - '\d\.\d|\b(i|mac)OS \d|\b(bug|regression|since|newer|no longer|removed|renamed|moved|changed)\b'
  says:
    - '\b(after|since|post) (the )?(last |latest |recent )?(updat|upgrad)(e|ing)\b|\b(latest|recent) update\b|^upgrading to\b'
    - '\b(fails?|crash(es)?|broken?) since\b|\bsince (the )?(versions?|release|build|b-?\d{4})\b'
    - '\bversions? (above|after|newer than|later than) v?\d'
    - '\b(used to work|no longer works?|stopped working|(is|a) regression)\b'
    - '\b(previous|older|earlier|old) (\w+ )?(versions?|releases?|builds?|commits?|kernels?)\b[^\n]{0,60}\b(work|fine|(did|do|does|will) ?n[o'']t|normal)'
    - '\b(work(s|ed)|(work(ing)?|r[au]ns?) (fine|well|ok))( \w+){0,2} (with|on|in|under|before|until) (\w+ ){0,2}[`<]? ?(v?\d+\.\d|b\d{4}|(previous|older|earlier)\b)'
    - '(\d\.\d+|\bb\d{4})[`)]? (\w+ )?(work(s|ed)|r[au]ns? (fine|well|ok)|(is|was) (fine|ok))\b'
    - '(\d\.\d+|\bb\d{4})`? (breaks|broke)\b|\b(revert(ing|ed)?|downgrad(e|ed|ing)|roll(ing|ed)? back) to\b'
    - '^#+ first bad commit\n[^#\n]*([0-9a-f]{7}|\bb?\d{4})'

- reason: the issue reports a failure of a test suite
  strong: true
  unless_advice: *a_change
  title:
    - '(^|[\[ ])ci([\]: ]|$)|\btests\b|\b(failing |py)test\b|\btest fail'
  shows:
    - '/actions/runs/\d|buildkite\.com/\S+/builds/\d|\bpytest tests/'

- reason: the issue asks about something other than the crash
  also_links: true
  title:
    - '\b(slow(er|down)?|performance)\b'
    - '\bsupport(ed)?\b.*\?|\bavailable for\b|\bsupport for\b'

- reason: the reporter has taken the first steps already
  says:
    - '\b(reduced|minimi[sz]ed) (\w+ )?(test|kernel|reproducer|case)|\b(compute.sanitizer|strace)\b'
    - '\b(does not|doesn''t) (happen|occur) (when|if|without)\b|\bacross all\b[^.\n]{0,40}\bversions?\b'
  shows:
    - '^=+ (invalid __|compute-sanitizer)'
