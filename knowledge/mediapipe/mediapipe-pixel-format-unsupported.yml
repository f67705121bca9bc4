id: mediapipe-pixel-format-unsupported
title: the frame is in a pixel format that MediaPipe does not take
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'bitmap must use ARGB_8888 config|Unsupported pixel format for CVPixelBuffer|Android media image must use RGBA_8888'}
    facts: {runtime: mediapipe}
cause: Cameras deliver YUV by default, and Android decodes images to hardware bitmaps, whose pixels cannot be read.
steps:
  - do: Set the capture output's `videoSettings` to `kCVPixelFormatType_32BGRA`.
    when: {message: CVPixelBuffer}
  - do: >-
      Pass `bitmap.copy(Bitmap.Config.ARGB_8888, false)`, or set CameraX's output format to
      `OUTPUT_IMAGE_FORMAT_RGBA_8888`.
    unless: {message: CVPixelBuffer}
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/java/com/google/mediapipe/framework/AndroidPacketCreator.java
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/ios/vision/core/utils/sources/MPPImage+Utils.mm
examples:
  - |
    java.lang.UnsupportedOperationException: bitmap must use ARGB_8888 config.
        at com.google.mediapipe.framework.AndroidPacketCreator.createImage(AndroidPacketCreator.java:77)
