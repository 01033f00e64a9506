# Programs that scripts/bench runs. They are built with the tests, so that they keep up with the code.
executable('example-odds', 'example-odds.c', dependencies: [test_dep, system_dep])
executable('make-battle', 'make-battle.c', dependencies: formats_dep)
executable('make-photos', 'make-photos.c', dependencies: report_dep)
executable('play-matches', 'play-matches.c', dependencies: formats_dep)
executable('play-orders', 'play-orders.c', dependencies: formats_dep)
executable('worst-odds', 'worst-odds.c', dependencies: [formats_dep, system_dep])
if get_option('window')
  executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
endif
