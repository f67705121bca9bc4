# Marks of an issue that does not ask for help with a crash, so that the usual advice would be noise.
# They are matters of structure: the wording of sentences is not looked at.
#
#   reason     completes "held back, because ..." in `/triage explain`
#   tags       RE2 patterns for the whole of the issue's type, or of a tag in its title (`[RFC]`, `docs:`)
#   headings   the same for a heading with something under it
#   shows      patterns for anywhere in the body
#   steps_only it lets a confirmed or suspected cause through
#   links      it lets a reply through that only links earlier issues
#   examples   its tests; `Title:` starts an example's title

- reason: the issue is a proposal or a tracking issue
  tags: ['(feature|feat|rfc|proposal|roadmap|tracking|tracker|new model|enhancement|epic|task)([ _-](request|issue))?']
  headings: ['\W*(the )?feature(, motivation and pitch| description| request)', 'proposed change\W*']
  examples: ['Title: [RFC]: a new allocator', 'Title: Feature Request: Nova models', "### Feature Description\n\nNova models"]

- reason: the issue is about something other than the crash
  tags: ['(docs?|documentation|perf|performance)']
  examples: ['Title: docs: the flag is misspelt', 'Title: [Performance] Slow prefill']

- reason: the reporter has analysed the cause or has a fix
  tags: [solved, fixed, resolved]
  headings: ['\W*(root[ -]cause( analysis)?|((proposed|suggested|possible|potential|the) )?(fix|solution))\W*']
  shows: ['^diff --git ', '^@@ -\d+,\d+ \+\d+,\d+ @@']
  links: true
  examples: ["## Root cause\n\nThe index is off by one.", "```\ndiff --git a/x.py b/x.py\n```"]

- reason: the issue reports a failure of a test suite
  tags: ['ci([ -]failures?)?', '(failing|flaky)[ -]tests?', 'test[ -]failure']
  shows: ['/actions/runs/\d', 'buildkite\.com/\S+/builds/\d']
  links: true
  examples: ['Title: [CI Failure]: test_load', 'https://github.com/acme/engine/actions/runs/12']

- reason: the reporter has a workaround, or has traced the fault to the code
  headings: ['\W*(\w+ )?work-?arounds?\W*', 'analysis']
  shows: ['/(blob|blame)/\S+#L\d']
  steps_only: true
  links: true
  examples: ["### Workaround\n\nPin the older wheel.", 'See https://github.com/acme/engine/blob/main/a.py#L4']
