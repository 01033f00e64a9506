app_sources += files('mj-balance-charts.c', 'mj-balance-page.c', 'mj-balance-results.c')
app_layouts += ['balance/balance-page.ui']
