# scripts/update-translations keeps POTFILES. data/its says what to take from tables and scenarios.
translations = i18n.gettext(
  'montjoy',
  preset: 'glib',
  args: [
    '--keyword=MJ_T',
    '--keyword=MJ_TN:1,2',
    '--keyword=MJ_AGREEING:1,1',
    '--flag=MJ_T:1:c-format',
    '--flag=MJ_TN:1:c-format',
    '--flag=MJ_TN:2:c-format',
    '--copyright-holder=The Montjoy contributors',
  ],
  data_dirs: meson.project_source_root() / 'data',
)
