window_env = environment({
  'LC_ALL': 'C.UTF-8',
  'MONTJOY': montjoy.full_path(),
  'MONTJOY_CLI': montjoy_cli.full_path(),
  'MONTJOY_LOCALEDIR': meson.project_build_root() / 'po',
})
window_needs = [montjoy, montjoy_cli, translations[0]]
if dependency('gtk4').version().version_compare('>=4.10')
  true_bounds = shared_module('true-bounds', 'driver/true-bounds.c', dependencies: adwaita_dep)
  window_env.set('MONTJOY_TRUE_BOUNDS', true_bounds.full_path())
  window_needs += true_bounds
endif
foreach name : [
  'accessibility',
  'agincourt',
  'amending',
  'armies',
  'battle-file',
  'campaign',
  'clicks',
  'field-page',
  'french',
  'house-rules',
  'keyboard',
  'large-army',
  'layouts',
  'players-screen',
  'print-page',
  'random-edits',
  'random-keys',
  'report',
  'scenario-field',
  'scenarios',
  'small-screen',
  'solo-play',
  'systems',
  'touch',
  'wayland',
  'whole-games',
]
  test(
    name,
    find_program('test-' + name + '.py'),
    env: window_env,
    depends: window_needs,
    protocol: 'tap',
    suite: name in ['random-edits', 'random-keys', 'touch', 'wayland', 'whole-games'] ? 'slow' : 'window',
    priority: name in ['accessibility', 'agincourt', 'systems'] ? 1 : 0,
    timeout: 1200,
  )
endforeach

test(
  'screen-plan',
  executable('test-screen-plan', 'test-screen-plan.c', screen_plan_source, dependencies: test_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'print',
)

subdir('phones')
