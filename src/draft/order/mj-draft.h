/* The order in hand: all that the calculator decides, with no widget in it. Clicks and keys come in
 * as inputs, and the view says what they have come to.
 *
 * No input is lost in silence. Whatever begins something new first applies a result that is
 * complete, or sets aside, in view, one that has dice but cannot be applied. */
#pragma once

#include "draft/field/mj-move-plan.h"
#include "draft/order/mj-draft-solo.h"
#include "formats/mj-store.h"

typedef enum {
  MJ_INPUT_NONE,
  MJ_INPUT_TAB,      /* text: a fight's verb, or NULL for the list of other orders */
  MJ_INPUT_OPEN,     /* text: an order; carried out at once if nothing is left to say */
  MJ_INPUT_ASIDE,    /* text: an order to do now, then back to the one in hand */
  MJ_INPUT_TYPED,    /* text: an order as the command line takes it */
  MJ_INPUT_PICK,     /* text: a piece's id */
  MJ_INPUT_PICK_TOO, /* text: a unit's id; it joins those that are picked */
  MJ_INPUT_PICK_TO,  /* text: a unit's id; so do all from the one last picked to it */
  MJ_INPUT_PAIR,     /* text and fact: the ids of a unit and its enemy */
  MJ_INPUT_MARK,     /* text: a unit's id; fact: one of its counters; answer: its new value */
  MJ_INPUT_NUDGE,    /* text: a unit's id, or NULL for the one picked; answer: 1 or -1 */
  MJ_INPUT_FACT,     /* fact, and text: its value, or NULL */
  MJ_INPUT_ARM,      /* fact: the one that the next picks fill */
  MJ_INPUT_UNCOVER,  /* show the choices of a secret fact */
  MJ_INPUT_ANSWER,   /* place and answer */
  MJ_INPUT_AIM,      /* place: the die that the next digits are for */
  MJ_INPUT_KEY,      /* key: a letter, a digit, a space, "?", "+", "-" or backspace */
  MJ_INPUT_ROLL,     /* every die that is still wanted */
  MJ_INPUT_ENTER,    /* whatever comes next: end an id, roll, apply, or take the default offer */
  MJ_INPUT_APPLY,    /* moving on to the next bound if that is all that is in the way */
  MJ_INPUT_FORCE,
  MJ_INPUT_CANCEL,
  MJ_INPUT_UNDO,      /* the dice in hand if there are any, and otherwise the last record */
  MJ_INPUT_LEAVE,     /* the page is being left */
  MJ_INPUT_AMEND,     /* place: an entry's number, or 0 for the last fight */
  MJ_INPUT_STRIKE,    /* the entry being amended becomes a note */
  MJ_INPUT_RESUME,    /* place: one of the orders that were set aside */
  MJ_INPUT_DISMISS,   /* likewise */
  MJ_INPUT_DUE,       /* text: an order that the field proposes, with its names */
  MJ_INPUT_GROUP,     /* text: a unit's id, or NULL for the one picked; its group is to move */
  MJ_INPUT_DRAG,      /* text: a move, which takes the place of one of the same units */
  MJ_INPUT_FULL_MOVE, /* carried out at once; this and the rest are for the units picked */
  MJ_INPUT_STEP,      /* angle: the way, clockwise from north */
  MJ_INPUT_WHEEL,     /* angle: clockwise */
  MJ_INPUT_SNAP,      /* place: one of mj_draft_snaps() */
  MJ_INPUT_PUT,       /* they stand where the move would take them, and no move is made */
  MJ_INPUT_TRUST,     /* the field's guesses are taken as facts from now on, or no longer are */
  MJ_INPUT_GO_ON,     /* the assumed places are right, and the opponent is to go on */
  MJ_INPUT_PLAY_ON,   /* the same, and it is to play the rest of its bound */
  MJ_INPUT_ASK,       /* what Montjoy would do with the player's side */
} MjInputKind;

enum { MJ_WHEEL_STEP = 15 * MJ_DEGREE };

typedef struct {
  MjInputKind kind;
  const char *text;
  const char *fact;
  guint place; /* in the order's dice, unless its kind says otherwise */
  MjAnswer answer;
  char key;
  int angle;
} MjInput;

/* The places of dice that an amendment wants for later entries begin here. */
enum { MJ_LATER_DICE = 1000 };

/* An order that had dice, but could not be applied when the next was begun. */
typedef struct {
  MjOrder *order; /* with those dice */
  char *title;
  char *why;
} MjSetAside;

/* Signal "changed". */
#define MJ_TYPE_DRAFT (mj_draft_get_type())
G_DECLARE_FINAL_TYPE(MjDraft, mj_draft, MJ, DRAFT, GObject)

/* What there is to show. It lasts until the next change. */
typedef struct {
  const MjOrderSpec *tab;    /* the fight whose calculator is up, or NULL for other orders */
  MjOrder *order;            /* or NULL when nothing is in hand */
  const MjTrial *trial;      /* of the order */
  MjOdds *odds;              /* or NULL */
  char *no_odds;             /* why there are none, where some were due */
  MjOrder *waiting;          /* the order to go back to after this one, or NULL */
  const MjFactSpec *picking; /* the fact that a pick on the roster may fill, or NULL */
  const MjFactSpec *armed;   /* the same, where the umpire has asked for it */
  const char *marking;       /* the unit that is picked alone, whose boxes a click marks; or NULL */
  GString *typed;            /* the start of an id */
  const char *range_from;    /* the unit after whose id a dash has been typed, or NULL */
  const char *spelt;         /* the unit whose id was last typed, or NULL */
  guint n_spelt;             /* how many have been */
  guint aim;                 /* the place of the die that digits are for */
  gboolean uncovered;
  gboolean offered;       /* the order is the next fight due, which nobody has asked for */
  guint amending;         /* the number of the entry that the order is to replace, or 0 */
  MjAmendment *amendment; /* what would come of that */
  GArray *set_aside;      /* MjSetAside */
  MjPlayed last;          /* the entry just made, until the log changes again */
  char *complaint;        /* why an input came to nothing, or NULL */
  MjSoloView solo;
} MjDraftView;

MjDraft *mj_draft_new(MjBattle *battle);
/* Its orders take in what the files of the campaign's battles say. */
MjDraft *mj_draft_new_for_campaign(MjStore *store);
MjBattle *mj_draft_battle(MjDraft *self);
/* What the order is tried against: the battle's state, or that before the entry being amended. */
const MjState *mj_draft_state(MjDraft *self);
const MjDraftView *mj_draft_view(MjDraft *self);

void mj_draft_input(MjDraft *self, const MjInput *input);

/* The answer given for a die, even one that the rule has not reached; or NULL. */
const MjAnswer *mj_draft_answer(MjDraft *self, guint place);
/* A fact's value, or what it stands at if the order leaves it alone; may be NULL. */
const char *mj_draft_fact(MjDraft *self, const MjFactSpec *fact);
/* The ids of the pieces that the order in hand names, interned, as a set. */
GHashTable *mj_draft_named(MjDraft *self);

typedef enum {
  MJ_HAND_UNFINISHED, /* it wants a fact, or is refused */
  MJ_HAND_WANTS_DICE,
  MJ_HAND_BREACH, /* complete, but only overruling applies it */
  MJ_HAND_READY,
} MjHandStatus;

MjHandStatus mj_draft_status(MjDraft *self);
/* The first die that has no answer, be it a later entry's; or NULL. */
const MjRequest *mj_draft_wanted(MjDraft *self);
/* Whether the only thing in the order's way is that it belongs to the next bound. */
gboolean mj_draft_is_early(MjDraft *self);
/* The number of the last fight in the log, or 0. */
guint mj_draft_last_fight(MjDraft *self);

/* Whether the field proposed this fact of the order in hand. */
gboolean mj_draft_is_from_field(MjDraft *self, const MjFactSpec *fact);
void mj_order_drop_field_facts(MjOrder *order);
/* What the field makes of a fact from places that it has only guessed, or NULL. The order has that
 * value only while the field is trusted. */
const char *mj_draft_guess(MjDraft *self, const MjFactSpec *fact);
/* The order in hand as it would be with all those guesses; NULL if there are none. */
MjTrial *mj_draft_try_guesses(MjDraft *self);
gboolean mj_draft_trusts_field(MjDraft *self);
/* MjOrder: what the field says is still due in this bound. It lasts until the battle changes. */
const GPtrArray *mj_draft_due(MjDraft *self);
/* guint: the numbers of this bound's fights, the latest first. */
GArray *mj_draft_fought(MjDraft *self);

typedef struct {
  const char *unit;
  double chance;              /* that the shot harms it, or -1 if that is not known */
  const MjCounterSpec *boxes; /* that the shot marks off, or NULL */
  double expected;            /* how many of those */
} MjTarget;

/* MjTarget: the likeliest of those that the shooter in hand may shoot at; or NULL. */
const GArray *mj_draft_targets(MjDraft *self);
/* The one that it is aimed at, with the facts as they now stand in hand. */
MjTarget mj_draft_target_in_hand(MjDraft *self);
/* The unit that is picked with no enemy, or NULL. */
const MjPiece *mj_draft_lone_unit(MjDraft *self);
/* The move in hand, or one of that unit; or NULL. It lasts until the next change. */
MjMovePlan *mj_draft_move_plan(MjDraft *self);
/* MjSnap: what that plan could line up with. */
GArray *mj_draft_snaps(MjDraft *self);

/* From now on the battle's opponent thinks, by run, and its orders are put in hand. */
void mj_draft_let_opponent_think(MjDraft *self, MjTaskRunner run);
/* Whether it is thinking and the player has to wait for that. */
gboolean mj_draft_is_waiting(MjDraft *self);
/* Whether what happens next is for it to say, and not for the board. */
gboolean mj_draft_is_montjoys(MjDraft *self);
/* Whether the order in hand is about the one side that a solo player has, who need not look away.
 */
gboolean mj_draft_shows_secrets(MjDraft *self);

/* Whether a pick on the roster can fill the fact. */
gboolean mj_fact_is_on_roster(const MjFactSpec *fact);
