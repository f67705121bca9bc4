id: onnxruntime-react-native-not-linked
title: the native module of `onnxruntime-react-native` is not in this app
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Cannot read propert(y ''(install|loadModel)'' of null|ies of null \(reading ''(install|loadModel)''\))|null is not an object \(evaluating .*\.(install|loadModel)|OrtApi is not initialized'}
    mentions: {regex: '(?i)onnx|OrtApi'}
cause: >-
  The package has native code, so Expo Go cannot run it, and the app has to be rebuilt after it is installed. On
  Android, Expo has been reported to leave it out of the package list.
steps:
  - do: Add `add(OnnxruntimePackage())` to `getPackages()` in `MainApplication.kt`, and rebuild the app.
    when: {facts: {os: android}}
    unless: {mentions: {regex: 'OnnxruntimePackage|(?i)expo go\b'}}
  - do: Add `onnxruntime-react-native` to `plugins` in `app.json`, and make a development build; Expo Go cannot load it.
    when: {mentions: {regex: '(?i)\bexpo\b'}}
  - Run `pod install` for iOS, and rebuild the native app; reloading JavaScript is not enough.
sources:
  - https://github.com/microsoft/onnxruntime/issues/26796
  - https://github.com/microsoft/onnxruntime/issues/17773
  - https://github.com/microsoft/onnxruntime/issues/11239
examples:
  - |
    import { InferenceSession } from "onnxruntime-react-native";

    TypeError: Cannot read property 'install' of null
counterexamples:
  - |
    TypeError: Cannot read property 'install' of null
