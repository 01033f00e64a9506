#include "mj-roster.h"

#include "mj-meter.h"
#include "mj-roster-layout.h"
#include "mj-snug-scroller.h"
#include "mj-wrap.h"

#include <string.h>

enum { FEW_UNITS = 32 };

/* A side's or a command's heading, and for a command the cards under it. */
typedef struct {
  const char *id;
  GtkWidget *box;
  GtkLabel *note, *losses;
  GtkWidget *meter;
  GtkWidget *cards;
} Group;

struct _MjRoster {
  GtkWidget parent;
  GArray *groups;    /* Group */
  GHashTable *cards; /* a unit's interned id to its MjUnitCard */
  char *make_up;     /* the pieces that the widgets were built for */
};

G_DEFINE_FINAL_TYPE(MjRoster, mj_roster, GTK_TYPE_WIDGET)

static void on_folded(GtkToggleButton *button, GtkWidget *cards) {
  gboolean folded = gtk_toggle_button_get_active(button);
  gtk_widget_set_visible(cards, !folded);
  gtk_button_set_icon_name(GTK_BUTTON(button), folded ? "pan-end-symbolic" : "pan-down-symbolic");
}

static void add_fold_button(GtkWidget *heading, const MjPiece *command, GtkWidget *cards) {
  g_autofree char *name = g_strdup_printf(_("Fold %s"), mj_tr(mj_name(command)));
  GtkWidget *button =
      mj_append(heading, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "pan-down-symbolic",
                                      "focus-on-click", FALSE, "tooltip-text", name, NULL));
  mj_add_classes(button, "flat fold");
  mj_set_name(button, name);
  g_signal_connect(button, "toggled", G_CALLBACK(on_folded), cards);
}

static void add_group(MjRoster *self, GtkWidget *army, const MjState *state, const MjPiece *piece) {
  gboolean is_side = piece->kind == MJ_PIECE_SIDE;
  Group group = {piece->id, mj_append(army, mj_box_new(GTK_ORIENTATION_VERTICAL, 1))};
  GtkWidget *heading = mj_append(group.box, mj_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
  mj_add_classes(group.box, is_side ? "side" : "command");
  mj_append(heading, mj_label_new(mj_tr(mj_name(piece)), is_side ? "title-4" : "heading"));
  group.note = GTK_LABEL(mj_append(heading, mj_label_new(NULL, "quiet")));
  gtk_widget_set_hexpand(GTK_WIDGET(group.note), TRUE);
  group.losses = GTK_LABEL(mj_append(heading, mj_label_new(NULL, "quiet small")));
  group.meter = mj_append(heading, mj_meter_new());
  if (!is_side) {
    group.cards = mj_append(group.box, mj_wrap_new(5));
    add_fold_button(heading, piece, group.cards);
    MJ_EACH (const MjPiece, unit, piece->units)
      g_hash_table_insert(self->cards, (char *)unit->id,
                          mj_append(group.cards, mj_unit_card_new(state, unit)));
  }
  g_array_append_val(self->groups, group);
}

static void size_cells(MjRoster *self) {
  int width = 0;
  gboolean wide = FALSE;
  g_autoptr(GList) cards = g_hash_table_get_values(self->cards);
  for (const GList *card = cards; card; card = card->next) {
    width = MAX(width, mj_unit_card_width(card->data, g_hash_table_size(self->cards) <= FEW_UNITS));
    wide |= mj_unit_card_is_wide(card->data);
  }
  MJ_EACH_IN (const Group, group, self->groups)
    if (group->cards)
      mj_wrap_set_cell(MJ_WRAP(group->cards), width);
  mj_roster_layout_set_column(MJ_ROSTER_LAYOUT(gtk_widget_get_layout_manager(GTK_WIDGET(self))),
                              wide ? width : 0);
}

static void remove_armies(MjRoster *self) {
  for (GtkWidget *army = NULL; (army = gtk_widget_get_first_child(GTK_WIDGET(self)));)
    gtk_widget_unparent(army);
}

static void rebuild(MjRoster *self, const MjState *state) {
  remove_armies(self);
  g_hash_table_remove_all(self->cards);
  g_array_set_size(self->groups, 0);
  MJ_EACH (const MjPiece, side, state->sides) {
    GtkWidget *army = mj_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(army, "army");
    gtk_widget_set_parent(g_object_new(MJ_TYPE_SNUG_SCROLLER, "child", army, NULL),
                          GTK_WIDGET(self));
    add_group(self, army, state, side);
    MJ_EACH (const MjPiece, command, side->commands)
      add_group(self, army, state, command);
  }
  if (gtk_widget_get_root(GTK_WIDGET(self)))
    size_cells(self);
}

/* A side of one command would only repeat that command's figures. */
static gboolean repeats_its_command(const MjState *state, const MjPiece *piece,
                                    const MjLook *look) {
  if (piece->kind != MJ_PIECE_SIDE || piece->commands->len != 1)
    return FALSE;
  g_auto(MjLook) command = {0};
  mj_look_at(state, piece->commands->pdata[0], &command);
  return command.breaks_at == look->breaks_at && command.lost == look->lost;
}

static void show_group(const Group *group, const MjState *state) {
  const MjPiece *piece = mj_find(state, group->id);
  g_auto(MjLook) look = {0};
  mj_look_at(state, piece, &look);
  if (repeats_its_command(state, piece, &look))
    look.breaks_at = 0;
  g_autofree char *losses =
      piece->kind == MJ_PIECE_COMMAND || look.breaks_at ? mj_look_losses(piece, &look) : NULL;
  g_autoptr(GString) note = g_string_new(NULL);
  if (g_strcmp0(piece->leader, piece->name) != 0)
    mj_append_part(note, " · ", mj_tr(piece->leader));
  mj_append_part(note, " · ", mj_tr(piece->note));
  mj_append_part(note, " · ", look.note->str);
  if (!g_str_equal(gtk_label_get_text(group->note), note->str))
    gtk_label_set_text(group->note, note->str);
  mj_label_show(group->losses, losses);
  mj_set_class(GTK_WIDGET(group->losses), "error", mj_get(piece, MJ_ROUTED));
  mj_meter_show(group->meter, look.lost, look.breaks_at, losses);
}

/* Text has its size only once there is a window, and changes it with the user's settings. */
static void mj_roster_root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mj_roster_parent_class)->root(widget);
  size_cells(MJ_ROSTER(widget));
}

static void mj_roster_setting_changed(GtkWidget *widget, GtkSystemSetting setting) {
  GTK_WIDGET_CLASS(mj_roster_parent_class)->system_setting_changed(widget, setting);
  size_cells(MJ_ROSTER(widget));
}

static void mj_roster_dispose(GObject *object) {
  remove_armies(MJ_ROSTER(object));
  G_OBJECT_CLASS(mj_roster_parent_class)->dispose(object);
}

static void mj_roster_finalize(GObject *object) {
  MjRoster *self = MJ_ROSTER(object);
  g_array_unref(self->groups);
  g_hash_table_unref(self->cards);
  g_free(self->make_up);
  G_OBJECT_CLASS(mj_roster_parent_class)->finalize(object);
}

static void mj_roster_class_init(MjRosterClass *class) {
  gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), MJ_TYPE_ROSTER_LAYOUT);
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
  G_OBJECT_CLASS(class)->dispose = mj_roster_dispose;
  G_OBJECT_CLASS(class)->finalize = mj_roster_finalize;
  GTK_WIDGET_CLASS(class)->root = mj_roster_root;
  GTK_WIDGET_CLASS(class)->system_setting_changed = mj_roster_setting_changed;
}

static void mj_roster_init(MjRoster *self) {
  self->groups = mj_array_new(sizeof(Group), NULL);
  self->cards = g_hash_table_new(NULL, NULL);
  mj_set_name(GTK_WIDGET(self), _("Rosters"));
}

void mj_roster_show(MjRoster *self, const MjState *state) {
  /* Pieces are only ever added to the end, or taken from it by undo. */
  const MjPiece *last = state->pieces->pdata[state->pieces->len - 1];
  g_autofree char *make_up =
      g_strdup_printf("%u %s %s", state->pieces->len, last->id, mj_name(last));
  if (g_strcmp0(make_up, self->make_up) != 0) {
    g_free(self->make_up);
    self->make_up = g_steal_pointer(&make_up);
    rebuild(self, state);
  }
  MJ_EACH_IN (const Group, group, self->groups)
    show_group(group, state);
  MJ_EACH (const MjPiece, unit, state->units)
    mj_unit_card_show(mj_roster_card(self, unit->id), state, unit);
}

void mj_roster_mark(MjRoster *self, MjDraft *draft) {
  const MjDraftView *view = mj_draft_view(draft);
  const MjState *state = mj_battle_state(mj_draft_battle(draft));
  /* In a fight nearly everything can be picked, and marking it all would say nothing. */
  const MjFactSpec *fact =
      view->picking && view->picking->suits && !(view->order->spec->flags & MJ_ORDER_FIGHT)
          ? view->picking
          : NULL;
  MJ_EACH (const MjPiece, unit, state->units) {
    GtkWidget *card = GTK_WIDGET(mj_roster_card(self, unit->id));
    gboolean named = mj_draft_names(draft, unit);
    gboolean typed = view->typed->len > 1 && mj_same(unit->id, view->typed->str);
    if (named != gtk_widget_has_css_class(card, "picked"))
      gtk_accessible_update_state(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_STATE_PRESSED, named, -1);
    mj_set_class(card, "picked", named);
    mj_set_class(card, "candidate",
                 !named && (typed || (fact && mj_order_suits(view->order, state, fact, unit))));
  }
}

void mj_roster_filter(MjRoster *self, const MjState *state, const char *text) {
  MJ_EACH_IN (const Group, group, self->groups) {
    if (!group->cards)
      continue;
    gboolean any = !*text;
    MJ_EACH (const MjPiece, unit, mj_find(state, group->id)->units) {
      g_autofree char *words = g_strjoin(" ", unit->id, mj_tr(mj_name(unit)),
                                         mj_tr(unit->row->label), mj_tr(unit->leader), NULL);
      gboolean matches = !*text || g_str_match_string(text, words, TRUE);
      gtk_widget_set_visible(GTK_WIDGET(mj_roster_card(self, unit->id)), matches);
      any |= matches;
    }
    gtk_widget_set_visible(group->box, any);
  }
}

MjUnitCard *mj_roster_card(MjRoster *self, const char *id) {
  return g_hash_table_lookup(self->cards, g_intern_string(id));
}
