if get_option('window')
  ui_resources = gnome.compile_resources('mj-ui-resources', 'ui.gresource.xml', c_name: 'mj_ui')
endif
