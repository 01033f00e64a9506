model_tests += {
  'balance': files('test-balance.c'),
  'own-game-players': files('test-own-game-players.c'),
  'players': files('test-players.c'),
}
script_tests += {
  'advise': find_program('test-advise.py'),
  'simulate': find_program('test-simulate.py'),
}
test(
  'simulate-long',
  script_tests['simulate'],
  args: ['--long'],
  env: test_env,
  depends: montjoy_cli,
  suite: 'slow',
  timeout: 1200,
)

test(
  'players-thorough',
  executable('test-players-thorough', 'test-players.c', dependencies: test_dep),
  args: ['-m', 'thorough'],
  env: test_env,
  protocol: 'tap',
  suite: 'slow',
  timeout: 1200,
)
