window_env = environment({'MONTJOY': montjoy.full_path(), 'MONTJOY_CLI': montjoy_cli.full_path()})
foreach name : [
  'accessibility',
  'agincourt',
  'armies',
  'campaign',
  'house-rules',
  'large-army',
  'players-screen',
  'print-page',
  'random-keys',
  'report',
  'scenarios',
  'systems',
]
  test(
    name,
    find_program('test-' + name + '.py'),
    env: window_env,
    depends: [montjoy, montjoy_cli],
    protocol: 'tap',
    suite: 'window',
    timeout: 1200,
  )
endforeach
