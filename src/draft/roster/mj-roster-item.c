#include "draft/roster/mj-roster-item.h"

#include "engine/run/mj-melee.h"
#include "rules/custom/language/mj-gear-summary.h"

#include <string.h>

struct _MjRosterItem {
  GObject parent;
  const MjState *state;
  const char *id, *colour; /* interned */
  MjPieceKind kind;
  gboolean wide;
  guint watchers;
  gboolean flags[MJ_N_ITEM_FLAGS];
  char *texts[MJ_N_ITEM_TEXTS];
  GArray *counters; /* MjCounterLook */
  MjItemMeter meter;
};

G_DEFINE_FINAL_TYPE(MjRosterItem, mj_roster_item, G_TYPE_OBJECT)

enum {
  FIRST_FLAG = 1,
  FIRST_TEXT = FIRST_FLAG + MJ_N_ITEM_FLAGS,
  FIGURES = FIRST_TEXT + MJ_N_ITEM_TEXTS,
  N_PROPERTIES
};

static const char *const FLAG_NAMES[MJ_N_ITEM_FLAGS] = {
    "may-act", "spent", "routing", "lost", "led", "picked", "candidate", "marking", "folded"};
static const char *const TEXT_NAMES[MJ_N_ITEM_TEXTS] = {"id",     "name",        "badge", "note",
                                                        "losses", "description", "gear"};

static GParamSpec *properties[N_PROPERTIES];

static void set_text(MjRosterItem *self, MjItemText which, const char *text) {
  if (g_str_equal(mj_roster_item_text(self, which), text ? text : ""))
    return;
  g_free(self->texts[which]);
  self->texts[which] = g_strdup(text);
  g_object_notify_by_pspec(G_OBJECT(self), properties[FIRST_TEXT + which]);
}

static gboolean same_boxes(const MjBoxes *a, const MjBoxes *b) {
  if (a->count != b->count || a->last_is_fatal != b->last_is_fatal || a->n_groups != b->n_groups)
    return FALSE;
  for (guint i = 0; i < a->n_groups; i++)
    if (a->groups[i].count != b->groups[i].count ||
        strcmp(a->groups[i].label, b->groups[i].label) != 0)
      return FALSE;
  return TRUE;
}

static gboolean same_counters(const GArray *a, const GArray *b) {
  if (a->len != b->len)
    return FALSE;
  MJ_EACH_IN (const MjCounterLook, one, a) {
    const MjCounterLook *other = &g_array_index(b, MjCounterLook, one_index);
    if (one->id != other->id || one->value != other->value || one->status != other->status ||
        !same_boxes(&one->boxes, &other->boxes))
      return FALSE;
  }
  return TRUE;
}

static void read_counters(MjRosterItem *self, const MjPiece *unit) {
  g_autoptr(GArray) before = self->counters;
  self->counters = mj_array_new(sizeof(MjCounterLook), NULL);
  MJ_EACH_IN (const MjCounterSpec, counter, self->state->rules->counters)
    if (mj_counter_is_drawn(counter) && mj_counter_is_on(counter, self->state, unit)) {
      MjCounterLook look = mj_counter_look(self->state, unit, counter);
      g_array_append_val(self->counters, look);
    }
  if (!same_counters(before, self->counters))
    g_object_notify_by_pspec(G_OBJECT(self), properties[FIGURES]);
}

static char *unit_note(const MjState *state, const MjPiece *unit, const MjLook *look) {
  GString *note = g_string_new(NULL);
  const MjPiece *first = mj_melee_first(state, unit);
  if (unit->status != MJ_STATUS_ACTIVE)
    g_string_assign(note, _(mj_statuses[unit->status].label));
  if (first) {
    /* Translators: in a melee against this unit. Keep it very short. */
    g_autofree char *melee =
        g_strdup_printf(_("v %s"), (first == unit ? mj_melee_foe(state, unit) : first)->id);
    mj_append_part(note, " · ", melee);
  }
  mj_append_part(note, " · ", look->note->str);
  return g_string_free(note, FALSE);
}

static void read_unit(MjRosterItem *self, const MjPiece *unit, const MjLook *look) {
  g_autoptr(GString) name = g_string_new(mj_tr(unit->leader));
  g_autoptr(GString) badge = g_string_new(self->wide && !unit->name ? NULL : look->badge);
  g_autofree char *note = unit_note(self->state, unit, look);
  g_autofree char *described = mj_unit_describe(self->state, unit);
  g_autofree char *gear = mj_gear_summary(self->state->rules->table, unit);
  g_autofree char *description = g_strjoin(", ", described, gear, NULL);
  if (self->wide || !unit->leader)
    mj_append_part(name, " · ", mj_tr(mj_name(unit)));
  mj_append_part(badge, " ", mj_get(unit, MJ_GENERAL) ? "★" : NULL);
  set_text(self, MJ_ITEM_NAME, name->str);
  set_text(self, MJ_ITEM_BADGE, badge->str);
  set_text(self, MJ_ITEM_NOTE, note);
  set_text(self, MJ_ITEM_DESCRIPTION, description);
  set_text(self, MJ_ITEM_GEAR, gear);
  mj_roster_item_set_flag(self, MJ_ITEM_MAY_ACT, look->may_act);
  mj_roster_item_set_flag(self, MJ_ITEM_SPENT, look->spent || unit->status == MJ_STATUS_OFF_TABLE);
  mj_roster_item_set_flag(self, MJ_ITEM_ROUTING, unit->status == MJ_STATUS_ROUTING);
  mj_roster_item_set_flag(self, MJ_ITEM_LOST, mj_is_lost(unit));
  mj_roster_item_set_flag(self, MJ_ITEM_LED, unit->leader != NULL);
  read_counters(self, unit);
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

static void read_group(MjRosterItem *self, const MjPiece *group, const MjLook *look) {
  MjItemMeter meter = {look->lost,
                       repeats_its_command(self->state, group, look) ? 0 : look->breaks_at};
  g_autofree char *losses =
      group->kind == MJ_PIECE_COMMAND || meter.breaks_at ? mj_look_losses(group, look) : NULL;
  g_autoptr(GString) note = g_string_new(NULL);
  if (g_strcmp0(group->leader, group->name) != 0)
    mj_append_part(note, " · ", mj_tr(group->leader));
  mj_append_part(note, " · ", mj_tr(group->note));
  mj_append_part(note, " · ", look->note->str);
  set_text(self, MJ_ITEM_NAME, mj_tr(mj_name(group)));
  set_text(self, MJ_ITEM_NOTE, note->str);
  set_text(self, MJ_ITEM_LOSSES, losses);
  mj_roster_item_set_flag(self, MJ_ITEM_ROUTING, mj_get(group, MJ_ROUTED));
  if (meter.lost == self->meter.lost && meter.breaks_at == self->meter.breaks_at)
    return;
  self->meter = meter;
  g_object_notify_by_pspec(G_OBJECT(self), properties[FIGURES]);
}

static void read_piece(MjRosterItem *self, const MjPiece *piece) {
  g_auto(MjLook) look = {0};
  mj_look_at(self->state, piece, &look);
  (self->kind == MJ_PIECE_UNIT ? read_unit : read_group)(self, piece, &look);
}

static gboolean has_boxes(const MjLoadedRules *rules) {
  MJ_EACH_IN (const MjCounterSpec, counter, rules->counters)
    if (counter->on == MJ_PIECE_UNIT && mj_counter_is_drawn(counter) &&
        counter->style != MJ_COUNTER_CAPS)
      return TRUE;
  return FALSE;
}

static void mj_roster_item_get_property(GObject *object, guint id, GValue *value,
                                        GParamSpec *spec G_GNUC_UNUSED) {
  MjRosterItem *self = MJ_ROSTER_ITEM(object);
  if (id < FIRST_TEXT)
    g_value_set_boolean(value, self->flags[id - FIRST_FLAG]);
  else if (id < FIGURES)
    g_value_set_string(value, mj_roster_item_text(self, id - FIRST_TEXT));
}

static void mj_roster_item_finalize(GObject *object) {
  MjRosterItem *self = MJ_ROSTER_ITEM(object);
  for (int i = 0; i < MJ_N_ITEM_TEXTS; i++)
    g_free(self->texts[i]);
  g_array_unref(self->counters);
  G_OBJECT_CLASS(mj_roster_item_parent_class)->finalize(object);
}

static void mj_roster_item_class_init(MjRosterItemClass *class) {
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  G_OBJECT_CLASS(class)->get_property = mj_roster_item_get_property;
  G_OBJECT_CLASS(class)->finalize = mj_roster_item_finalize;
  for (int i = 0; i < MJ_N_ITEM_FLAGS; i++)
    properties[FIRST_FLAG + i] = g_param_spec_boolean(FLAG_NAMES[i], NULL, NULL, FALSE, flags);
  for (int i = 0; i < MJ_N_ITEM_TEXTS; i++)
    properties[FIRST_TEXT + i] = g_param_spec_string(TEXT_NAMES[i], NULL, NULL, "", flags);
  properties[FIGURES] = g_param_spec_boolean("figures", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPERTIES, properties);
}

static void mj_roster_item_init(MjRosterItem *self) {
  self->counters = mj_array_new(sizeof(MjCounterLook), NULL);
}

MjCounterLook mj_counter_look(const MjState *state, const MjPiece *unit,
                              const MjCounterSpec *counter) {
  return (MjCounterLook){.unit = unit->id,
                         .id = g_intern_string(counter->id),
                         .label = g_intern_string(counter->label),
                         .colour = g_intern_string(mj_side_rgb(state, unit->side)),
                         .style = counter->style,
                         .boxes = mj_boxes_of(state, unit, counter->id),
                         .value = MAX(mj_get(unit, counter->variable), 0),
                         .status = unit->status,
                         .lost = mj_is_lost(unit)};
}

MjRosterItem *mj_roster_item_new(const MjState *state, const MjPiece *piece) {
  MjRosterItem *self = g_object_new(MJ_TYPE_ROSTER_ITEM, NULL);
  self->state = state;
  self->id = piece->id;
  self->kind = piece->kind;
  self->colour = g_intern_string(mj_side_rgb(state, piece->side));
  self->wide = has_boxes(state->rules);
  return self;
}

gboolean mj_roster_item_follow(MjRosterItem *self, const MjState *state, const MjPiece *piece) {
  if (piece->kind != self->kind || !g_str_equal(self->colour, mj_side_rgb(state, piece->side)))
    return FALSE;
  self->state = state;
  if (self->watchers)
    read_piece(self, piece);
  return TRUE;
}

MjRosterItem *mj_roster_item_watch(MjRosterItem *self) {
  const MjPiece *piece = mj_find(self->state, self->id);
  if (self->watchers++ == 0 && piece && piece->kind == self->kind) /* unless just undone */
    read_piece(self, piece);
  return g_object_ref(self);
}

void mj_roster_item_unwatch(MjRosterItem *self) {
  self->watchers--;
  g_object_unref(self);
}

MjPieceKind mj_roster_item_kind(MjRosterItem *self) {
  return self->kind;
}

gboolean mj_roster_item_is_wide(MjRosterItem *self) {
  return self->wide;
}

const char *mj_roster_item_colour(MjRosterItem *self) {
  return self->colour;
}

gboolean mj_roster_item_flag(MjRosterItem *self, MjItemFlag flag) {
  return self->flags[flag];
}

void mj_roster_item_set_flag(MjRosterItem *self, MjItemFlag flag, gboolean on) {
  if (self->flags[flag] == (on != FALSE))
    return;
  self->flags[flag] = on != FALSE;
  g_object_notify_by_pspec(G_OBJECT(self), properties[FIRST_FLAG + flag]);
}

const char *mj_roster_item_text(MjRosterItem *self, MjItemText text) {
  if (text == MJ_ITEM_ID)
    return self->id;
  return self->texts[text] ? self->texts[text] : "";
}

const GArray *mj_roster_item_counters(MjRosterItem *self) {
  return self->counters;
}

MjItemMeter mj_roster_item_meter(MjRosterItem *self) {
  return self->meter;
}

const char *mj_item_flag_name(MjItemFlag flag) {
  return FLAG_NAMES[flag];
}
