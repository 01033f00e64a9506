foreach name, suite : {'solo-play': 'window', 'solo-game': 'slow'}
  test(
    name,
    find_program('test-' + name + '.py'),
    env: window_env,
    depends: window_needs,
    protocol: 'tap',
    suite: suite,
    timeout: 1200,
  )
endforeach
