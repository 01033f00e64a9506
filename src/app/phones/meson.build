app_sources += files(
  'mj-invite-card.c',
  'mj-invite-window.c',
  'mj-phones-bar.c',
  'mj-ticket-row.c',
)
app_layouts += [
  'phones/invite-card.ui',
  'phones/invite-window.ui',
  'phones/phones-bar.ui',
  'phones/ticket-row.ui',
]
