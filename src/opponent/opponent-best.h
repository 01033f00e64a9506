/* What the files of "best" share.
 *
 * Its plan and the state of the battle give each command a posture, and each unit an aim. It makes
 * up a few moves for a unit or a group, judges where each would leave it, and takes the best. */
#pragma once

#include "opponent/opponent-private.h"
#include "rules/shared/mj-inch-ground.h"

enum { MOST_FOES = 8 };

typedef enum {
  POSTURE_ATTACK,
  POSTURE_HOLD,
  POSTURE_SEIZE, /* an objective */
  POSTURE_WITHDRAW,
} Posture;

/* What a unit is trying to do in this bound. */
typedef struct {
  Posture posture;
  MjVec goal, waypoint;
  double further;      /* from the waypoint to the goal */
  double near;         /* to the goal, that is near enough */
  const MjPiece *post; /* an objective that it is time to be standing at, or NULL */
  MjPlace berth;       /* in contact with its enemy, if it has to work its way there */
  gboolean has_berth;
  double push;                   /* what a full move towards it is worth */
  double caution;                /* what it makes of a danger, where 1 is its full measure */
  double hesitance;              /* what it asks of a charge beyond an even chance */
  const MjBase *foes[MOST_FOES]; /* the nearest of those that matter to this move */
  guint n_foes;
} Aim;

/* The parts of a judgement, each in units' worth. */
typedef enum {
  TERM_FIGHT,
  TERM_SHOT,
  TERM_PROSPECT, /* of a charge in its next bound */
  TERM_DANGER,
  TERM_GROUND, /* gained */
  TERM_LINE,
  TERM_ROOM,
  N_TERMS,
} Term;

typedef struct {
  double terms[N_TERMS];
} Judgement;

/* What has been worked out of one unit for this piece of advice. */
typedef struct {
  gboolean is_measured, is_aimed, is_judged, has_melee_value;
  double reach, range;
  double stride;        /* one move, where its reach is several */
  gboolean is_pinned;   /* in a melee */
  int n_exposed;        /* of an enemy: the units that it could strike at, or -1 until counted */
  gboolean is_enemys;   /* of an objective, once the lead is known */
  gboolean has_posture; /* of a command */
  Aim aim;
  Judgement standing; /* where it is */
  double melee_value; /* with open_sides, as it stands while another moves */
  int open_sides;
} Study;

struct Outlook {
  Study *studies;    /* by place */
  double clock;      /* turns gone by, of the length in which a unit moves once */
  double quiet;      /* such turns since the last melee */
  int turns_left;    /* this one included */
  double balance;    /* of strength, from −1 to 1 */
  double west, east; /* of its own army */
  MjVec middles[2];  /* of its own army and the enemy's, as the bound began */
  gboolean is_enemy_moving;
  int lead; /* 1 if it would win were the game to end now, −1 if it would lose */
  gboolean knows_lead;
};

/* opponent-outlook.c */

Outlook *opponent_outlook(Mind *mind);
Study *opponent_study(Mind *mind, const MjBase *base);
/* The wing that a plan leads with: −1 for its own left, 1, or 0 for neither. */
int opponent_leading_wing(MjPlan plan);
Posture opponent_posture(Mind *mind, const MjPiece *command);
const Aim *opponent_aim(Mind *mind, const MjBase *base);

/* opponent-judge.c */

MjGrounds opponent_ground_under(const Mind *mind, const MjBase *base);
gboolean opponent_is_in_river(const Mind *mind, const MjBase *base, MjPlace place);
/* What it would gain to charge an enemy from where it stands, with the rounds that follow. */
double opponent_charge_value(Mind *mind, const MjBase *base, const MjBase *enemy);
/* What the move would gain, term by term. */
Judgement opponent_judge_move(Mind *mind, const Move *move);
const Judgement *opponent_judge_standing(Mind *mind, const MjBase *base);
double opponent_total(const Judgement *judgement);

/* opponent-options.c */

typedef struct {
  Move move;
  Judgement gain;
  double merit;
} Option;

typedef struct {
  GArray *list;      /* Option */
  GPtrArray *groups; /* that its moves point at */
} Options;

Options opponent_options_new(void);
void opponent_options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, opponent_options_clear)
/* Judges it, and keeps it if it gains anything. */
void opponent_add_option(Mind *mind, Options *options, const Move *move);
void opponent_add_unit_options(Mind *mind, Options *options, MjBase *base);

/* opponent-groups.c */

/* For bases that move as groups. bases are those of a command that are free to move. */
void opponent_add_group_options(Mind *mind, Options *options, const GPtrArray *bases);
