/* A battle's field as its rules see it.
 *
 * The field only suggests. An order's result depends on the facts that it spells out and never on
 * places, so the field does two things: before an order it proposes facts, and after one it moves
 * the bases. A system says how in its MjGroundRules. Both work on a survey, which is a scratch copy
 * of the places; the engine records what has moved in it. */
#pragma once

#include "engine/state/mj-order.h"
#include "field/mj-contact.h"
#include "field/mj-deploy.h"
#include "field/mj-sight.h"

typedef struct MjSurvey {
  const MjState *state;
  const MjField *field;
  const MjGroundRules *rules;
  MjScene *scene;    /* with a base for each piece, by its place */
  MjPathRules paths; /* the system's, for mj_push() and its like */
  /* As the state stood when the survey was made, which is before any order that it follows. */
  const MjPiece *mover; /* the side whose bound it was, or NULL */
  int now;
} MjSurvey;

/* Lengths here are the real table's. mj_true_length() makes one from the rules' own. */
struct MjGroundRules {
  MjUnit unit;      /* of a new field */
  int inch;         /* what the rules take an inch for: MJ_INCH, or 25 mm. A hundred paces is one */
  int width, depth; /* of the usual table, at the rules' own scale, as are the next three */
  int frontage;     /* of the usual base */
  int deploy;       /* how far in from its edge an army's first line stands */
  int zone;         /* the depth of a zone of control, or 0 */
  gboolean pivots;  /* a unit turns about its centre for nothing, and squares up in the middle of a
                       face; otherwise its furthest corner gives the distance */

  /* Fills in the size. Returns FALSE for a unit that takes no room of its own at present. */
  gboolean (*base)(const MjSurvey *survey, const MjPiece *unit, MjBase *base);
  /* Its full move over open ground; 0 for what never moves. */
  double (*reach)(const MjSurvey *survey, const MjPiece *unit);
  /* The same for a move that ends in this place. May be NULL, if the ground makes no difference. */
  double (*reach_to)(const MjSurvey *survey, const MjPiece *unit, MjPlace place);
  MjGrounds (*closed)(const MjSurvey *survey, const MjPiece *unit);
  MjArc (*arc)(const MjSurvey *survey, const MjPiece *unit);
  /* The rest may be NULL. */
  gboolean (*may_push)(const MjSurvey *survey, const MjPiece *pusher, const MjPiece *pushed);
  /* Whether a move may go through this base, so long as it ends clear of it. */
  gboolean (*may_pass)(const MjSurvey *survey, const MjPiece *mover, const MjPiece *other);
  /* Moves what must move between the moves and the fights. It is called before every fight. */
  void (*before_fights)(MjSurvey *survey);
  /* Whether the rules let one unit shoot now at another that is in its arc. */
  gboolean (*may_shoot)(const MjSurvey *survey, const MjPiece *shooter, const MjPiece *target);
  /* Which of a fight's two units is taken to have come up to the other, if they are too far apart.
   * It may say that neither has. With no function, it is mj_attacker_of(). */
  const MjPiece *(*comes_up)(const MjSurvey *survey, const MjOrder *order);
  /* The face of the target on which a melee's facts put the attacker. NULL: as they stand. */
  MjContact (*contact_of)(const MjOrder *order, MjOwner target);

  /* Adds a caution, as MjText, for each thing that looks wrong with a fight or with a move that
   * spells out a distance or a place. For a move, the bases have moved, and before has a copy of
   * each MjBase as it was. For a fight, nothing has, and before is NULL. */
  void (*doubts)(MjSurvey *survey, const MjOrder *order, const GArray *before, GPtrArray *cautions);
  /* Adds what the places say to an order that has its names, with mj_survey_say(). For a move, the
   * bases are already where it takes them, and each knows where it came from. */
  void (*facts)(MjSurvey *survey, MjOrder *order);
  /* Moves the bases as an order's results have it. The state has those results, and lost units are
   * no longer present. */
  void (*follow)(MjSurvey *survey, const MjOrder *order, const MjEntry *entry);
  /* Adds the orders still to be given in this bound, with their names, by mj_survey_add_due(). */
  void (*due)(MjSurvey *survey, GPtrArray *orders);
  /* Puts the MjPiece of one side in the order in which they are drawn up, from the front left. It
   * takes out any that it has set down itself. */
  void (*marshal)(const MjSurvey *survey, GPtrArray *units);
};

/* What the mark MJ_ASSUMED holds. */
typedef enum { MJ_PLACE_KNOWN, MJ_PLACE_ASSUMED, MJ_PLACE_GUESSED } MjCertainty;

/* The field, if the battle has one and it has not been put away; or else NULL. */
const MjField *mj_field_in_play(const MjState *state);
/* Open ground of the usual size, with no layout; NULL for rules that know no field. The table's
 * figures "table-width" and "table-depth", in inches, outrank the system's. */
MjField *mj_usual_field(const MjRuleSystem *system, const MjRuleTable *table);

/* The width of the usual base, at the rules' own scale. A table may leave it to an option. */
int mj_usual_frontage(const MjGroundRules *rules, const MjScenario *scenario);
/* It restates nothing where the field has the rules' own scale and unit, or either is NULL. */
MjTape mj_tape_of(const MjGroundRules *rules, const MjField *field);

/* NULL if the battle has no field, whether in play or put away. The state must outlast it. */
MjSurvey *mj_survey_new(const MjState *state);
void mj_survey_free(MjSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjSurvey, mj_survey_free)
/* Takes in who has come, gone or changed size since, and keeps the places. */
void mj_survey_take_stock(MjSurvey *survey);

static inline MjBase *mj_base_of(const MjSurvey *survey, const MjPiece *piece) {
  return &survey->scene->bases[piece->place];
}

static inline const MjPiece *mj_piece_of(const MjSurvey *survey, const MjBase *base) {
  return base ? survey->state->pieces->pdata[base->index] : NULL;
}

/* Where a unit or an objective is or was last, with no survey; FALSE if it has had no place. */
gboolean mj_place_of(const MjPiece *piece, MjPlace *place);
/* The same, once an entry that has yet to be applied has been. */
gboolean mj_place_after(const MjPiece *piece, const MjEntry *entry, MjPlace *place);
MjValue mj_value_of_place(MjPlace place);
gboolean mj_is_south(const MjSurvey *survey, const MjPiece *piece); /* by its side's edge */

/* Lengths on the table, at the field's scale. A cell that is no length gives 0. */
double mj_true_length(const MjSurvey *survey, MjLength length);
double mj_true_cell(const MjSurvey *survey, const MjRow *row, const MjColumnKey *column);
double mj_true_figure(const MjSurvey *survey, const MjFigureKey *figure);
double mj_true_mm(const MjSurvey *survey, double millimetres);
double mj_true_inches(const MjSurvey *survey, double inches);

/* Each gives the order a fact, marked as the field's, unless it has that fact already or the value
 * is no, nobody or 0. */
void mj_survey_say(MjOrder *order, const MjFactKey *fact, const char *value);
void mj_survey_say_flag(MjOrder *order, const MjFactKey *fact, gboolean value);
void mj_survey_say_number(MjOrder *order, const MjFactKey *fact, int value);
void mj_survey_say_bases(const MjSurvey *survey, MjOrder *order, const MjFactKey *fact,
                         const GPtrArray *bases); /* MjBase */

/* Adds an order with its first one or two names, and returns it. b may be NULL. */
MjOrder *mj_survey_add_due(const MjSurvey *survey, GPtrArray *orders, const char *verb,
                           const MjPiece *a, const MjPiece *b);
/* Whether the unit has been one of the two in a melee in this bound. */
gboolean mj_has_fought(const MjState *state, const MjPiece *unit);
/* MjPiece: those that the unit may shoot at now, the likeliest first. */
GPtrArray *mj_survey_targets(MjSurvey *survey, const MjPiece *shooter);
