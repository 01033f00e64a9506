#include "app/battle/mj-play-parts.h"

#include "app/battle/mj-base-button.h"
#include "app/battle/mj-status-strip.h"
#include "app/photos/mj-photo-dialog.h"
#include "app/roster/mj-roster.h"
#include "app/solo/mj-solo-dialog.h"
#include "app/widgets/mj-task.h"
#include "app/widgets/mj-wrap.h"

void mj_play_parts_ensure_types(void) {
  const GType parts[] = {MJ_TYPE_WRAP,        MJ_TYPE_STATUS_STRIP, MJ_TYPE_ROSTER,
                         MJ_TYPE_CALCULATOR,  MJ_TYPE_LOG_VIEW,     MJ_TYPE_QUICK_ENTRY,
                         MJ_TYPE_STORE_NOTICE};
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);
}

static MjBattle *battle_of(const MjPlayParts *parts) {
  return mj_draft_battle(parts->draft);
}

static void home(const MjPlayParts *parts, GVariant *parameter G_GNUC_UNUSED) {
  gtk_widget_grab_focus(GTK_WIDGET(parts->calculator));
}

static void send(const MjPlayParts *parts, MjInput input) {
  mj_draft_input(parts->draft, &input);
}

static void pick_as(const MjPlayParts *parts, MjInputKind kind, GVariant *id) {
  GtkWidget *focus = mj_focus_near(parts->page);
  if (mj_log_view_wants_unit(parts->log)) {
    mj_log_view_search(parts->log, g_variant_get_string(id, NULL));
    return;
  }
  send(parts, (MjInput){kind, g_variant_get_string(id, NULL)});
  if (!MJ_IS_UNIT_CARD(focus) && !MJ_IS_BASE_BUTTON(focus)) /* so that the dice can be typed */
    home(parts, NULL);
}

static void pick(const MjPlayParts *parts, GVariant *id) {
  pick_as(parts, MJ_INPUT_PICK, id);
}

static void pick_too(const MjPlayParts *parts, GVariant *id) {
  pick_as(parts, MJ_INPUT_PICK_TOO, id);
}

static void pick_to(const MjPlayParts *parts, GVariant *id) {
  pick_as(parts, MJ_INPUT_PICK_TO, id);
}

static void mark(const MjPlayParts *parts, GVariant *what) {
  MjInput input = {MJ_INPUT_MARK};
  g_variant_get(what, "(&s&si)", &input.text, &input.fact, &input.answer.value.number);
  send(parts, input);
}

/* 0 stands for the last fight. */
static void amend(const MjPlayParts *parts, GVariant *number) {
  send(parts, (MjInput){MJ_INPUT_AMEND, .place = g_variant_get_uint32(number)});
  home(parts, NULL);
}

static void wind(const MjPlayParts *parts, GVariant *n_entries) {
  home(parts, NULL);
  mj_battle_wind_to(battle_of(parts), g_variant_get_uint32(n_entries));
}

static void undo(const MjPlayParts *parts, GVariant *parameter G_GNUC_UNUSED) {
  send(parts, (MjInput){MJ_INPUT_UNDO});
}

static void redo(const MjPlayParts *parts, GVariant *parameter G_GNUC_UNUSED) {
  mj_battle_step(battle_of(parts), MJ_RECORD_REDO);
}

static void type_order(const MjPlayParts *parts, GVariant *parameter G_GNUC_UNUSED) {
  mj_quick_entry_begin(parts->quick_entry, "");
}

static void note(const MjPlayParts *parts, GVariant *parameter G_GNUC_UNUSED) {
  mj_quick_entry_begin(parts->quick_entry, "note ");
}

static void search_log(const MjPlayParts *parts, GVariant *parameter G_GNUC_UNUSED) {
  mj_log_view_search(parts->log, NULL);
}

static void photo(const MjPlayParts *parts, GVariant *parameter G_GNUC_UNUSED) {
  mj_photos_choose(parts->page, battle_of(parts));
}

static void move(const MjPlayParts *parts, GVariant *parameter G_GNUC_UNUSED) {
  mj_store_notice_move(parts->notice);
}

static void solo(const MjPlayParts *parts, GVariant *parameter G_GNUC_UNUSED) {
  send(parts, (MjInput){MJ_INPUT_LEAVE});
  home(parts, NULL);
  mj_solo_dialog_present(parts->page, battle_of(parts));
}

static void ask(const MjPlayParts *parts, GVariant *parameter G_GNUC_UNUSED) {
  send(parts, (MjInput){MJ_INPUT_ASK});
  home(parts, NULL);
}

static void play_on(const MjPlayParts *parts, GVariant *parameter G_GNUC_UNUSED) {
  send(parts, (MjInput){MJ_INPUT_PLAY_ON});
  home(parts, NULL);
}

static const struct {
  const char *name;
  const char *parameter;
  void (*run)(const MjPlayParts *parts, GVariant *parameter);
} ACTIONS[] = {
    {"home", NULL, home},       {"pick", "s", pick},        {"pick-too", "s", pick_too},
    {"pick-to", "s", pick_to},  {"mark", "(ssi)", mark},    {"amend", "u", amend},
    {"wind", "u", wind},        {"undo", NULL, undo},       {"redo", NULL, redo},
    {"type", NULL, type_order}, {"note", NULL, note},       {"search", NULL, search_log},
    {"photo", NULL, photo},     {"move", NULL, move},       {"solo", NULL, solo},
    {"ask", NULL, ask},         {"play-on", NULL, play_on},
};

static void set_enabled(GActionMap *actions, const char *name, gboolean enabled) {
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), enabled);
}

static void enable_actions(MjDraft *draft, GActionMap *actions) {
  MjBattle *battle = mj_draft_battle(draft);
  set_enabled(actions, "undo", mj_battle_n_entries(battle) > 0 || mj_draft_answer(draft, 0));
  set_enabled(actions, "solo", !mj_is_finished(mj_battle_state(battle)));
  set_enabled(actions, "ask", !mj_is_finished(mj_battle_state(battle)));
  set_enabled(actions, "redo", mj_battle_n_undone(battle) > 0);
}

static void on_unmap(MjDraft *draft) {
  mj_draft_input(draft, &(MjInput){MJ_INPUT_LEAVE});
}

void mj_play_parts_connect(const MjPlayParts *parts, MjStore *store) {
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  MjPlayParts *kept = g_memdup2(parts, sizeof *parts);
  g_object_set_data_full(G_OBJECT(actions), "parts", kept, g_free);
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    const char *type = ACTIONS[i].parameter;
    g_autoptr(GSimpleAction) action =
        g_simple_action_new(ACTIONS[i].name, type ? G_VARIANT_TYPE(type) : NULL);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(ACTIONS[i].run), kept);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
  }
  /* The draft changes after every change to the battle. */
  g_signal_connect_object(parts->draft, "changed", G_CALLBACK(enable_actions), actions, 0);
  enable_actions(parts->draft, G_ACTION_MAP(actions));
  gtk_widget_insert_action_group(parts->page, "battle", G_ACTION_GROUP(actions));

  g_signal_connect_object(parts->page, "unmap", G_CALLBACK(on_unmap), parts->draft,
                          G_CONNECT_SWAPPED);
  mj_store_notice_watch(parts->notice, store);
  mj_calculator_set_draft(parts->calculator, parts->draft);
  mj_quick_entry_set_draft(parts->quick_entry, parts->draft);
  mj_log_view_set_battle(parts->log, mj_store_battle(store));
  mj_draft_let_opponent_think(parts->draft, mj_task_run);
}
