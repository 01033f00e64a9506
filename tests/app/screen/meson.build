test(
  'players-screen',
  find_program('test-players-screen.py'),
  env: window_env,
  depends: window_needs,
  protocol: 'tap',
  suite: 'slow',
  timeout: 1200,
)

test(
  'screen-plan',
  executable('test-screen-plan', 'test-screen-plan.c', screen_plan_source, dependencies: test_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'print',
)
