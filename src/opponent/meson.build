opponent_deps = [campaign_dep]
opponent_lib = static_library(
  'opponent',
  files(
    'mj-balance-figures.c',
    'mj-balance.c',
    'mj-game.c',
    'mj-player.c',
    'opponent-best.c',
    'opponent-deploy.c',
    'opponent-fights.c',
    'opponent-groups.c',
    'opponent-judge.c',
    'opponent-moves.c',
    'opponent-notes.c',
    'opponent-options.c',
    'opponent-outlook.c',
    'opponent-plain.c',
    'opponent-probe.c',
    'opponent-route.c',
    'opponent-shared-sums.c',
    'opponent-tests.c',
    'opponent-value.c',
    'opponent-words.c',
  ),
  c_pch: '../pch/gio-pch.h',
  dependencies: opponent_deps,
)
opponent_dep = declare_dependency(link_with: opponent_lib, dependencies: opponent_deps)
