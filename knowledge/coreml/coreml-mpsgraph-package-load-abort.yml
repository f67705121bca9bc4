id: coreml-mpsgraph-package-load-abort
title: Core ML aborts while opening the GPU graph that it compiled for the model
runtime: coreml
certainty: suspected
match:
  - frames: [initWithMPSGraphPackageAtURL]
  - frames: [MTLReportFailure, SharedResourceFactory::GetMPSGraphExecutable]
  - message: {regex: 'manifest\.plist.{1,3} couldn.{1,3}t be opened'}
    mentions: {regex: '(?i)MPSGraph|e5rt|e5bundlecache'}
unless:
  - message: MLIR pass manager failed
  - frames: [MPSGraphDeviceDescriptor]
cause: >-
  One app traced this to an incomplete package in the system's `e5bundlecache`, which makes every launch
  fail; two saw it on macOS 15 betas. Apple has not confirmed a cause, and the abort cannot be caught.
steps:
  - Load the model with `computeUnits = .cpuAndNeuralEngine`, so that MPSGraph is not used.
  - do: >-
      Delete `com.apple.e5rt.e5bundlecache` from `~/Library/Caches`, and from the app's own folder there; nobody has
      verified this yet.
    unless: {facts: {os: ios}}
workaround_confirmed: true
sources:
  - https://github.com/argmaxinc/argmax-oss-swift/issues/264
  - https://github.com/Muesli-HQ/muesli/issues/344
  - https://github.com/saurabhav88/EnviousWispr/issues/2585
  - https://github.com/saurabhav88/EnviousWispr/issues/2901
  - https://github.com/apple/coremltools/issues/2507
examples:
  - |
    Thread 5 Crashed:
    0   libsystem_c.dylib             0x18a256c1c __assert_rtn + 284
    1   Metal                         0x195289198 MTLReportFailure + 448
    2   MetalPerformanceShadersGraph  0x224244c80 -[MPSGraphExecutable initWithMPSGraphPackageAtURL:compilationDescriptor:] + 300
    3   Espresso                      0x1a3bdae3c E5RT::SharedResourceFactory::GetMPSGraphExecutable + 936
    4   CoreML                        0x190657910 +[MLModel modelWithContentsOfURL:configuration:error:] + 180
  - |
    MPSGraphExecutable.mm:1020: failed assertion `The file "manifest.plist" couldn't be opened because there is no such file.'
counterexamples:
  - |
    MPSGraphExecutable.mm:5036: failed assertion `Error: MLIR pass manager failed'
  - |
    Thread 3 Crashed:
    0   libc++abi.dylib   0x18a3012f4 __cxa_throw + 92
    1   CoreML            0x1907a1c20 Archiver::_IArchiveDiskImpl::_IArchiveDiskImpl + 812
    2   CoreML            0x190544700 -[MLModelAssetResourceFactoryOnDiskImpl modelStructureWithError:] + 120
