seat_dep = declare_dependency(
  link_with: static_library('test-seat', 'seat.c', dependencies: [test_dep, phones_dep, json_dep]),
  dependencies: [test_dep, phones_dep, json_dep],
)
foreach name : ['paired-games', 'played-by-phone', 'seats', 'umpire-and-phones']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: seat_dep)
  test(
    name,
    program,
    env: test_env,
    depends: translations[0],
    protocol: 'tap',
    suite: name == 'played-by-phone' ? 'slow' : 'model',
    timeout: 600,
  )
endforeach

foreach name, suite : {'serve': 'print', 'page': 'slow', 'stalled-phones': 'slow'}
  test(
    name,
    find_program('test-' + name + '.py'),
    env: test_env,
    depends: [montjoy_cli, translations[0]],
    suite: suite,
    timeout: 1200,
  )
endforeach
