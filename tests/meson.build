test_env = environment({
  'G_SLICE': 'always-malloc',
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

test_helpers_lib = static_library(
  'test-helpers',
  'helpers.c',
  'random-player.c',
  c_args: '-DMJ_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  dependencies: formats_dep,
)
test_dep = declare_dependency(link_with: test_helpers_lib, dependencies: [formats_dep, archive_dep, math_dep])

# The suite "model" needs no display, and is also run under the sanitizers.
foreach name : [
  'engine',
  'formats',
  'random-games',
  'one-hour',
  'decks',
  'dba',
  'custom',
  'house-rules',
  'army',
  'import',
  'scripts',
  'store',
]
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: test_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'model',
    timeout: 600,
  )
endforeach

test(
  'army-edit',
  executable('test-army-edit', 'test-army-edit.c', dependencies: [test_dep, app_logic_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'model',
)
test(
  'scenarios',
  executable('test-scenarios', 'test-scenarios.c', dependencies: [test_dep, app_logic_dep]),
  'rules-editor',
  executable('test-rules-editor', 'test-rules-editor.c', dependencies: [test_dep, app_logic_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'model',
  timeout: 600,
)
test(
  'print',
  executable('test-print', 'test-print.c', dependencies: [test_dep, print_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'print',
  timeout: 600,
)
cli_env = environment({'G_DEBUG': 'fatal-warnings', 'LC_ALL': 'C.UTF-8', 'MONTJOY_CLI': montjoy_cli.full_path()})
test('cli', find_program('test-cli.py'), env: cli_env, depends: montjoy_cli, protocol: 'tap', suite: 'model', timeout: 600)
test('army-cli', find_program('army-cli.sh'), args: montjoy_cli, env: test_env, suite: 'model')
test(
  'report',
  executable('test-report', 'test-report.c', dependencies: [test_dep, report_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'print',
  timeout: 600,
)
test(
  'draft',
  executable('test-draft', 'test-draft.c', dependencies: [test_dep, app_logic_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'model',
)

if get_option('window')
  subdir('window')
endif
