# Remedies that many rules share, and what in a report shows that one is spent. All patterns are RE2, and ignore case.
#
#   step     for the step's text
#   but_not  for a step or a sentence that is about something else, or is an issue template's own
#   said     for one of the reporter's sentences. A question, a wish and a denial do not count
#   shown    for a line of the reporter's sentences, code or logs
#   doubtful people often say so wrongly, so the step is folded and not left out
#   example  a step, and a report that has spent it

- step: '^(update|upgrade)\b|^try (the |a )?(newest|latest|current|newer|nightly)\b'
  but_not: '\b(drivers?|macOS|iOS|Windows|Ubuntu|Xcode|JDK|CUDA|ROCm|Python|conda|firmware)\b|\b(latest|newest) (\S+ )?model\b|\bam running the latest code\b|^\w+ the package that\b|\bto \D{0,20}\d+\.\d+\S* or later'
  said:
    - '\b(on|with|using|use[ds]?|run(ning)?|from|to|at|tried|pulled|built|installed|is) (the )?(very )?(latest|newest|current (main|master)|today.s|(main|master) branch|top of tree)\b'
    - '\bup.to.date\b'
  doubtful: true
  example: [Try the newest release., I am on the latest release.]
- step: '^(update|upgrade)\b|^try (the |a )?(newest|latest|current|newer|nightly)\b'
  said: ['\b(cannot|can.t|unable to) (upgrade|update)\b']
  doubtful: true
  example: [Upgrade the runtime., We cannot upgrade it.]
- step: '^(export|convert)\b.*\b(opset|again)\b'
  said: ['\b(cannot|can.t|unable to) re-?(export|convert)\b|\b(cannot|can.t|unable to) (export|convert) \w+ again\b']
  doubtful: true
  example: [Export with a lower opset., I cannot export it again.]
- step: '^(update|upgrade) (the |your )?(\w+ )?driver\b'
  but_not: '\buntil\b'
  said: ['\b(latest|newest|updated|upgraded) (\w+ ){0,3}drivers?\b|\bdrivers? (is |are )(up.to.date|the latest)']
  doubtful: true
  example: [Update the GPU driver., My driver is up to date.]
- step: '^(compare|check|delete|fetch)\b.*\b(size|checksum|SHA-256)\b.*\b(again|published|original)|\b(download|fetch) (it|them) again\b'
  but_not: '\bdoes not help\b'
  said:
    - '\b(sha-?(256)?(sum)?|md5(sum)?|checksums?|hash(es)?)\b.{0,60}\b(match(es|ed)?|same|identical|correct|ok)\b'
    - '\b(verified|checked|compared)\b.{0,40}\b(sha-?(256)?(sum)?|md5(sum)?|checksums?|hash(es)?)\b'
    - '\bre-?download(ed|ing)\b|\bdownloaded\b.{0,40}\b(again|twice|times)\b'
  example: ["Compare the file's size with the published one.", The checksum matches.]
- step: '^(reinstall\b|install\b[^:;]*\bagain\b|run `pip install --force-reinstall [\w -]+`\.)'
  but_not: '\bpinned\b'
  said: ['\bre-?install(ed|ing)\b']
  doubtful: true
  example: [Install both again., I reinstalled them.]
- step: '^[^:;]*\b(fresh|clean) environment\b'
  said: ['\b(fresh|clean|brand.new) (\w+ )?(env|environment|venv|virtualenv)\b']
  example: [Install it in a fresh environment., This is a clean conda env.]
- step: '^reboot( the machine)?[:.]'
  said: ['\b(rebooted|rebooting|after (a|every|each|several|\w+) reboots?|restarted the (machine|server|host|computer|pc))\b']
  example: [Reboot the machine., Rebooting made no difference.]
- step: '^rebuild in a clean directory[:.]'
  said: ['\b(clean|fresh) (re)?(build|checkout|clone)\b|\b(deleted|removed|wiped) the build\b']
  example: [Rebuild in a clean directory., It is a clean build.]
- step: '^delete `[^`]*cache`'
  said: ['\b(cleared|deleted|removed|wiped|clearing|deleting)\b.{0,40}cache']
  doubtful: true
  example: [Delete `~/.cache/gear_cache`., Clearing the cache did not help.]
- step: '^install the (development package|headers) for (this|the) Python\b'
  said: ['\bpython[\d.]*-dev(el)?\W? (is |was )?(already )?installed|\binstalled \W?python[\d.]*-dev']
  example: [Install the headers for the Python in use., python3-dev is installed.]
- step: '^(join|add your\w* to) the `(render|video)`'
  shown: ['\bgroups=.*\(render\)|\b(added|am|user is)( [\w`]+){0,4} (to|in|of)( both)?( the)? \W?(video\W? and \W?)?render\b']
  example: [Join the `render` group., My user is in the render group.]
- step: '^install the (current )?Visual C\+\+ Redistributable'
  said: ['\b(re-?)?installed\b.{0,50}redist|redist\w*.{0,30}\binstalled\b']
  example: [Install the Visual C++ Redistributable., I installed vc_redist.x64.exe.]
- step: '^(lower|reduce|use a smaller) (the )?batch\b'
  shown: ['(^|[\s`(-])(\w*(train|eval)_)?batch[ _-]?size( is| of| to)?[ =:]+1([^\w.]|\.?$|\. )']
  example: [Reduce the batch size., "`train --batch-size 1`"]
- step: '^convert the model with (fixed|static) input shapes'
  said: ['\b(shapes?|sizes?) (is|are) (already |all )?(fixed|static)\b|\b(has|have|with) (a )?(fixed|static) (input|shape)']
  example: [Convert the model with fixed input shapes., The input shape is already fixed.]
- step: '--dtype[ =](half|float16)`'
  but_not: '^(drop|remove|replace)\b'
  shown: ['--dtype[ =](half|float16)\b']
  example: [Start with `--dtype half`., "`serve --dtype float16`"]

# One setting, as each of a runtime's languages spells it.
- step: '^keep the model off the GPU\b.*\bcompute.?units'
  shown: ['compute_?units?\W.*cpu_?(only|and_?(ne\b|neural))']
  example: ["Keep the model off the GPU with `computeUnits = .cpuAndNeuralEngine`.", "`c.computeUnits = .cpuOnly`"]
- step: '^load the model with `\.cpuAndGPU`'
  shown: ['compute_?units?\W.*cpu_?(only|and_?gpu)']
  example: [Load the model with `.cpuAndGPU`., "`c.computeUnits = MLComputeUnitsCPUAndGPU;`"]
- step: '^load the model with `\.cpuOnly`'
  shown: ['compute_?units?\W.*cpu_?only']
  example: [Load the model with `.cpuOnly`., "`c.computeUnits = .cpuOnly`"]
- step: '^turn graph optimisation off\b'
  shown: ['\b(ORT_DISABLE_ALL|NO_OPT)\b']
  example: [Turn graph optimisation off., "`o.setOptimizationLevel(OptLevel.NO_OPT)`"]
- step: '^set `intra_op_num_threads`'
  shown: ['intra_?op_?num_?threads\W{1,4}[1-9]']
  example: [Set `intra_op_num_threads`., "`o.SetIntraOpNumThreads(4);`"]

# What cannot go lower.
- step: '^put fewer layers on the GPU\b'
  but_not: '\bor\b'
  shown: ['(-ngl|gpu.layers)[ =]+0\b']
  example: [Put fewer layers on the GPU., "`serve -ngl 0`"]
- step: '^lower `--max-(num-seqs|running-requests)`[,:.] ([^`]|$)'
  shown: ['max.(num.seqs|running.requests)[ =]+1\b']
  example: ["Lower `--max-running-requests`, to save memory.", "`serve --max-running-requests 1`"]
- step: '^lower `num_workers`'
  shown: ['num.workers[ =:]+0\b']
  example: [Lower `num_workers`., "`Loader(data, num_workers=0)`"]

# A call that the reporter's code already makes, whatever its variables are named.
- step: '^add `androidResources \{ noCompress'
  shown: ['noCompress\b.*lite']
  example: ['Add `androidResources { noCompress "tflite" }`.', "`aaptOptions { noCompress 'tflite' }`"]
- step: '^convert `\w+\.run_decompositions\('
  shown: ['^[^''"\n]*\w\.run_decompositions\(']
  example: ["Convert `program.run_decompositions({})`.", "`ep = ep.run_decompositions({})`"]
- step: '^pass the result of `torch\.jit\.trace`'
  shown: ['= *torch\.(jit\.trace|export\.export)\(']
  doubtful: true
  example: [Pass the result of `torch.jit.trace`., "`traced = torch.jit.trace(net, x)`"]
- step: '^wrap the indices in `mx\.stop_gradient`'
  shown: ['mx\.stop_gradient\(']
  doubtful: true
  example: [Wrap the indices in `mx.stop_gradient`., "`top = mx.stop_gradient(top)`"]
