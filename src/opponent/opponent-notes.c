/* What it has to say as its bound ends: why units stood idle; or, with no field, what each command
 * is to do and whom each unit is to attack. */
#include "engine/state/mj-unit-list.h"
#include "opponent/opponent-best.h"

enum { MOST_TARGETS = 5, MOST_COMPARED = 300 };

/* Units under headings, in the order in which each heading first came. */
typedef struct {
  char *text;
  GPtrArray *units;
} Heading;

static void heading_clear(Heading *heading) {
  g_free(heading->text);
  g_ptr_array_unref(heading->units);
}

static void file_under(GArray *headings, const char *text, const MjPiece *unit) {
  guint at = 0;
  while (at < headings->len && !g_str_equal(g_array_index(headings, Heading, at).text, text))
    at++;
  if (at == headings->len)
    g_array_append_vals(headings, &(Heading){g_strdup(text), g_ptr_array_new()}, 1);
  g_ptr_array_add(g_array_index(headings, Heading, at).units, (MjPiece *)unit);
}

static void add_note(GPtrArray *notes, const char *about, const char *text) {
  /* Translators: units or a command, then what is said of them, as in "F1–F4: no room to move." */
  g_autoptr(MjText) note = MJ_T("%s: %s.", about, text);
  g_ptr_array_add(notes, mj_text_to_string(note));
}

static void add_headings(GPtrArray *notes, const GArray *headings) {
  MJ_EACH_IN (const Heading, heading, headings) {
    g_autofree char *list = mj_piece_list_text(heading->units);
    add_note(notes, list, heading->text);
  }
}

/* NULL for a unit that has done something, or has nothing to explain. None depends on the plan. */
static const char *why_idle(Mind *mind, const MjPiece *unit) {
  const MjTactics *tactics = mind->tactics;
  MjBase *base = mj_base_of(mind->survey, unit);
  if (!base->is_present || base->has_moved || mj_has_fought(mind->view, unit) ||
      (tactics->has_shot && tactics->has_shot(mind->view, unit)) || reach_of(mind, unit) <= 0)
    return NULL;
  if (unit->status == MJ_STATUS_ROUTING)
    return N_("in flight");
  const char *why = tactics->why_still ? tactics->why_still(mind->view, unit) : NULL;
  if (why)
    return why;
  if (opponent_is_in_melee(mind, unit))
    return N_("in contact with the enemy");
  if (opponent_lacks_orders(mind, unit))
    return N_("no orders to move");
  if (!opponent_may_move(mind, unit))
    return N_("not able to move now");
  g_autoptr(GPtrArray) targets = mj_survey_targets(mind->survey, unit);
  if (targets->len && opponent_spares(mind, targets->pdata[0]))
    return N_("not shooting, since a kill now would end the game too soon");
  Move move;
  if (!opponent_step(mind, base, base->place.facing, reach_of(mind, unit), base->place.facing,
                     &move))
    return N_("no room to advance");
  Judgement gain = opponent_judge_move(mind, &move);
  if (gain.terms[TERM_DANGER] < -0.02)
    return mj_get(unit, MJ_GENERAL) ? N_("keeping the commander out of danger")
                                    : N_("keeping out of the enemy’s reach");
  if (gain.terms[TERM_SHOT] < -0.01)
    return N_("well placed to shoot");
  if (!mind->survey->rules->pivots && tactics->moves_left &&
      tactics->moves_left(mind->view, unit->command) <= 0)
    return N_("no move to spare");
  return N_("nothing to gain by moving yet");
}

static void note_idle_units(Mind *mind, GPtrArray *notes) {
  g_autoptr(GArray) headings = mj_array_new(sizeof(Heading), MJ_FREE_FUNC(heading_clear));
  MJ_EACH (const MjPiece, unit, mind->side->units) {
    const char *why = opponent_has(mind, unit) ? why_idle(mind, unit) : NULL;
    if (why)
      file_under(headings, why, unit);
  }
  add_headings(notes, headings);
}

typedef struct {
  const MjPiece *enemy;
  double merit;
} Target;

static int best_first(const void *a, const void *b) {
  double lead = ((const Target *)b)->merit - ((const Target *)a)->merit;
  return (lead > 0) - (lead < 0);
}

/* "F2; then F7 and F8", or NULL if no enemy is worth it. Enemies that are alike are named together.
 */
static char *targets_of(Mind *mind, const MjPiece *unit, MjContact contact) {
  g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(Target));
  MJ_EACH (const MjPiece, enemy, mind->enemy->units) {
    if (!opponent_may_attack(mind, unit, enemy) ||
        (!contact && (mj_is_engaged(enemy) || opponent_spares(mind, enemy))) ||
        targets->len >= MOST_COMPARED || g_cancellable_is_cancelled(mind->cancellable))
      continue;
    MjSupposition supposition = {contact};
    Exchange exchange = opponent_suppose(mind, unit, enemy, supposition);
    Target target = {enemy, contact ? opponent_melee_value(mind, unit, enemy, supposition, FALSE)
                                    : opponent_gain(mind, exchange, unit, enemy)};
    if (exchange.spec && target.merit > (contact ? -0.05 : 0))
      g_array_append_val(targets, target);
  }
  g_array_sort(targets, best_first);
  g_autoptr(GString) out = g_string_new(NULL);
  guint at = 0;
  for (guint rank = 0; at < targets->len && rank < MOST_TARGETS; rank++) {
    g_autoptr(GPtrArray) alike = g_ptr_array_new();
    double merit = g_array_index(targets, Target, at).merit;
    for (; at < targets->len && g_array_index(targets, Target, at).merit > merit - 1e-4; at++)
      g_ptr_array_add(alike, (MjPiece *)g_array_index(targets, Target, at).enemy);
    g_autofree char *list = mj_piece_list_text(alike);
    mj_append_sentence(out, MJ_SEMICOLON, rank ? MJ_T("then %s", list) : mj_text_label(list));
  }
  if (at < targets->len && !contact)
    mj_append_sentence(out, MJ_SEMICOLON, MJ_T("then any other"));
  return out->len ? g_strdup(out->str) : NULL;
}

static void note_targets(Mind *mind, GPtrArray *notes) {
  g_autoptr(GArray) headings = mj_array_new(sizeof(Heading), MJ_FREE_FUNC(heading_clear));
  for (MjContact contact = MJ_CONTACT_NONE; contact <= MJ_CONTACT_FRONT; contact++)
    MJ_EACH (const MjPiece, unit, mind->side->units) {
      if (!opponent_has(mind, unit) || unit->status != MJ_STATUS_ACTIVE || mj_is_engaged(unit) ||
          (mind->move && !mj_order_suits(NULL, mind->view, &mind->move->facts[0], unit)) ||
          (mind->tactics->why_still && mind->tactics->why_still(mind->view, unit)) ||
          (contact && opponent_lacks_orders(mind, unit)))
        continue;
      g_autofree char *targets = targets_of(mind, unit, contact);
      g_autofree char *text = NULL;
      if (targets)
        text = g_strdup_printf(
            contact ? _("if within reach, charge %s") : _("if in range, shoot at %s"), targets);
      if (text || contact)
        file_under(headings, text ? text : N_("keep out of melee"), unit);
    }
  add_headings(notes, headings);
}

static void note_postures(Mind *mind, GPtrArray *notes) {
  static const char *const POSTURES[] = {
      [POSTURE_ATTACK] = N_("advance on the enemy, keeping together"),
      [POSTURE_HOLD] = N_("stand, and attack only what comes within reach"),
      [POSTURE_SEIZE] = N_("advance towards the nearest objective"),
      [POSTURE_WITHDRAW] = N_("give ground, and keep out of the enemy’s reach"),
  };
  MJ_EACH (const MjPiece, command, mind->side->commands) {
    gboolean is_active = FALSE;
    gboolean has_orders = FALSE;
    MJ_EACH (const MjPiece, unit, command->units) {
      is_active |= unit->status == MJ_STATUS_ACTIVE;
      has_orders |= unit->status == MJ_STATUS_ACTIVE && !opponent_lacks_orders(mind, unit);
    }
    if (is_active && opponent_has(mind, command))
      add_note(notes, mj_name(command),
               has_orders ? POSTURES[opponent_posture(mind, command)] : N_("no orders to move"));
  }
}

static void note_idle_forces(const Mind *mind, GPtrArray *notes) {
  MJ_EACH (const MjPiece, force, mind->side->commands) {
    g_auto(MjLook) look = {0};
    mj_look_at(mind->view, force, &look);
    if (look.may_act && force->units->len && opponent_has(mind, force))
      add_note(notes, mj_name(force), N_("nothing to gain by moving yet"));
  }
}

void opponent_add_notes(Mind *mind, GPtrArray *notes) {
  if (mind->view->rules->scenario->campaign) {
    note_idle_forces(mind, notes);
  } else if (mind->survey) {
    note_idle_units(mind, notes);
  } else {
    note_postures(mind, notes);
    note_targets(mind, notes);
  }
}
