id: whispercpp-jni-invalid-utf8
title: the transcript holds part of a multi-byte character, and `NewStringUTF` aborts on it
runtime: whisper.cpp
certainty: confirmed
match:
  - message: {regex: 'input is not valid Modified UTF-8'}
    mentions: {regex: '(?i)whisper\.(cpp|rn)|whisper_?(cpp|lib|jni|bridge|context)|libwhisper|rnwhisper'}
cause: >-
  Whisper's tokens are bytes, so a segment can start or end inside a character. Android's JNI checks abort the process
  on such a string.
steps:
  - Return the text from JNI as a `byte[]`, and decode it in Java or Kotlin as UTF-8, which replaces broken characters.
sources:
  - https://github.com/mybigday/whisper.rn/issues/142
  - https://github.com/ferranpons/Llamatik/issues/154
  - https://github.com/ggml-org/whisper.cpp/blob/master/examples/whisper.android/lib/src/main/jni/whisper/jni.c
examples:
  - |
    Abort message: 'JNI DETECTED ERROR IN APPLICATION: input is not valid Modified UTF-8: illegal start byte 0x9c
        in call to NewStringUTF
        from java.lang.String com.whispercpp.whisper.WhisperLib$Companion.getTextSegment(long, int)'
counterexamples:
  - |
    Abort message: 'JNI DETECTED ERROR IN APPLICATION: input is not valid Modified UTF-8: illegal start byte 0x9c
        in call to NewStringUTF
        from java.lang.String org.example.Archive.name(long)'
