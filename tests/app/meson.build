window_env = environment({
  'LC_ALL': 'C.UTF-8',
  'MONTJOY': montjoy.full_path(),
  'MONTJOY_CLI': montjoy_cli.full_path(),
  'MONTJOY_LOCALEDIR': meson.project_build_root() / 'po',
  'PYTHONPATH': meson.current_source_dir(),
})
window_needs = [montjoy, montjoy_cli, translations[0]]
if dependency('gtk4').version().version_compare('>=4.10')
  true_bounds = shared_module('true-bounds', 'driver/true-bounds.c', dependencies: adwaita_dep)
  window_env.set('MONTJOY_TRUE_BOUNDS', true_bounds.full_path())
  window_needs += true_bounds
endif
# The battle page is played in every run. The other pages and the long games are in the suite "slow".
quick_window_tests = [
  'agincourt',
  'amending',
  'battle-file',
  'clicks',
  'field-page',
  'french',
  'keyboard',
  'layouts',
  'small-screen',
]
slow_window_tests = [
  'accessibility',
  'armies',
  'campaign',
  'house-rules',
  'large-army',
  'print-page',
  'random-edits',
  'random-keys',
  'report',
  'scenario-field',
  'scenarios',
  'systems',
  'touch',
  'wayland',
  'whole-games',
]
foreach name : quick_window_tests + slow_window_tests
  test(
    name,
    find_program('test-' + name + '.py'),
    env: window_env,
    depends: window_needs,
    protocol: 'tap',
    suite: name in quick_window_tests ? 'window' : 'slow',
    priority: name in ['accessibility', 'agincourt', 'systems'] ? 1 : 0,
    timeout: 1200,
  )
endforeach

subdir('phones')
subdir('screen')
subdir('solo')
