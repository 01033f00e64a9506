test_env = environment({
  'G_SLICE': 'always-malloc',
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
  # The check of strstr() measures the whole text at every call, so splitting a long one takes minutes.
  'ASAN_OPTIONS': 'intercept_strstr=0',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'MONTJOY_CLI': montjoy_cli.full_path(),
  'MONTJOY_LOCALEDIR': meson.project_build_root() / 'po',
})

# Each folder adds its tests to these, by name. The suite "model" also runs under the sanitizers.
model_tests = {}
drawing_tests = {}
script_tests = {}
subdir('support')
subdir('base')
subdir('campaign')
subdir('cli')
subdir('draft')
subdir('engine')
subdir('field')
subdir('formats')
subdir('import')
subdir('opponent')
subdir('print')
subdir('released')
subdir('report')
subdir('rules')
subdir('scenario')
subdir('scripts')
subdir('table')

foreach name, sources : model_tests + drawing_tests
  program = executable('test-' + name, sources, dependencies: test_dep)
  if name in ['amend', 'campaign', 'keys', 'players', 'random-games', 'read-back']
    test(
      name + '-starter-games',
      find_program('env'),
      args: ['MONTJOY_STARTER_GAMES=1', program],
      env: test_env,
      protocol: 'tap',
      suite: 'slow',
      timeout: 1200,
    )
  endif
  if name == 'solo'
    test(
      'solo-whole-games',
      program,
      args: ['-m', 'slow', '-p', '/solo/whole-game'],
      env: test_env,
      protocol: 'tap',
      suite: 'slow',
      timeout: 1200,
    )
  endif
  test(
    name,
    program,
    env: test_env,
    protocol: 'tap',
    suite: name in model_tests ? 'model' : 'print',
    priority: name == 'random-games' ? 1 : 0,
    timeout: 2400,
  )
endforeach

foreach name, script : script_tests
  test(
    name,
    script,
    env: test_env,
    depends: [montjoy_cli, translations[0]],
    protocol: name == 'cli' ? 'tap' : 'exitcode',
    suite: name == 'cli' ? 'model' : 'print',
    timeout: 600,
  )
endforeach

subdir('phones')
subdir('fuzz')
if get_option('window')
  subdir('app')
endif
subdir('bench')
