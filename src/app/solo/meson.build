app_sources += files('mj-solo-dialog.c', 'mj-solo-rows.c')
app_layouts += ['solo/solo-rows.ui']
