id: mlx-swift-sandbox-blocks-download
title: the app's sandbox keeps it from downloading the model
runtime: mlx
certainty: suspected
match:
  - message: {regex: '(?i)server with (the )?specified hostname (could not|cannot) be found'}
    facts: {runtime: mlx-swift}
cause: A sandboxed Mac app without the network entitlement cannot look up any host, and the error blames the server.
steps:
  - Enable Outgoing Connections (Client) under App Sandbox in the target's Signing & Capabilities.
sources:
  - https://github.com/ml-explore/mlx-swift-examples/issues/490
  - https://github.com/kitlangton/Hex/issues/112
examples:
  - |
    /home/user/app/checkouts/mlx-swift/Source/MLX/Load.swift:31: Fatal error: 'try!' expression unexpectedly raised an error: Error Domain=NSURLErrorDomain Code=-1003 "A server with the specified hostname could not be found."
counterexamples:
  - |
    App/Loader.swift:31: Fatal error: 'try!' expression unexpectedly raised an error: Error Domain=NSURLErrorDomain Code=-1003 "A server with the specified hostname could not be found."
