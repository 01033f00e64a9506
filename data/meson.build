datadir = get_option('datadir')

# Tables and scenarios are built in, so that both programs run from anywhere.
data_resources = gnome.compile_resources('mj-data-resources', 'data.gresource.xml', c_name: 'mj_data')

install_subdir('schemas', install_dir: datadir / 'montjoy')
install_man('man/montjoy-cli.1')
install_data('completion/montjoy-cli', install_dir: datadir / 'bash-completion' / 'completions')

if get_option('window')
  install_man('man/montjoy.1')
  install_subdir('icons', install_dir: datadir)

  # AppStream takes only web addresses for screenshots, so they are left out until there is one.
  screenshots_url = get_option('screenshots_url')
  metainfo = configure_file(
    input: app_id + '.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: {
      'SCREENSHOTS_URL': screenshots_url,
      'IF_PUBLISHED': screenshots_url == '' ? '<!--' : '',
      'END_IF_PUBLISHED': screenshots_url == '' ? '-->' : '',
    },
  )

  foreach file : [
    {'suffix': '.desktop', 'type': 'desktop', 'folder': 'applications'},
    {'suffix': '.metainfo.xml', 'type': 'xml', 'folder': 'metainfo', 'input': metainfo},
    {'suffix': '.mime.xml', 'type': 'xml', 'folder': 'mime/packages'},
  ]
    i18n.merge_file(
      input: file.get('input', app_id + file['suffix'] + '.in'),
      output: app_id + file['suffix'],
      type: file['type'],
      po_dir: meson.project_source_root() / 'po',
      install: true,
      install_dir: datadir / file['folder'],
    )
  endforeach

  # A package manager refreshes these caches itself, so none of the tools is required.
  gnome.post_install(
    gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
    update_desktop_database: find_program('update-desktop-database', required: false).found(),
    update_mime_database: find_program('update-mime-database', required: false).found(),
  )
endif
