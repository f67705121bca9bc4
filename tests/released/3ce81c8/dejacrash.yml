mode: comment
ask: true
hold_back: false
labels: {unmatched: needs triage}
digest: {enabled: true, day: Friday}
runtimes: [executorch, coreml, mlx]
disabled_rules: [mlx-concurrent-eval]
components:
  - {label: adapters, paths: ["widget/**"], functions: "load_*"}
