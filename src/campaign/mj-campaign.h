/* What makes a scenario a campaign: its map, and the figures that string its battles together. The
 * scenario's commands are the forces, and its table and options are those of the battles. */
#pragma once

#include "scenario/mj-scenario.h"

enum { MJ_MAX_MAP = 16, MJ_MAX_TERRAIN_PIECES = 12, MJ_MAX_TERRAIN_FACES = 20 };

/* How a terrain is drawn. */
typedef enum {
  MJ_TERRAIN_OPEN,
  MJ_TERRAIN_FIELDS,
  MJ_TERRAIN_WOODS,
  MJ_TERRAIN_HILLS,
  MJ_TERRAIN_MARSH,
  MJ_TERRAIN_RIVER,
  MJ_TERRAIN_TOWN,
  MJ_TERRAIN_CASTLE,
  MJ_TERRAIN_PORT,
  MJ_TERRAIN_MOUNTAINS,
  MJ_TERRAIN_SEA,
} MjTerrainLook;
extern const char *const mj_terrain_look_names[];

/* What a force brings out of a battle with it. */
typedef enum { MJ_CARRY_NOTHING, MJ_CARRY_LOSSES, MJ_CARRY_HITS } MjCarry;
extern const char *const mj_carry_names[];

typedef struct {
  const char *id; /* interned */
  char *label;
  MjTerrainLook look;
  gboolean closed;  /* no force may enter */
  int n_pieces;     /* how many pieces of terrain are diced for in a battle */
  GPtrArray *faces; /* char: the piece that each face of that die gives */
} MjTerrain;

typedef struct {
  const char *id;  /* "c2", interned */
  int column, row; /* from 0, at the top left */
  char *name;      /* or NULL */
  const MjTerrain *terrain;
  const char *goal; /* the id of the side whose forces leave the map here, or NULL */
  int points;       /* for the side that last had it to itself */
} MjSquare;

#define MJ_TYPE_CAMPAIGN (mj_campaign_get_type())
G_DECLARE_FINAL_TYPE(MjCampaign, mj_campaign, MJ, CAMPAIGN, GObject)

struct _MjCampaign {
  GObject parent;
  int columns, rows;
  GPtrArray *terrains; /* MjTerrain; a new square has the first */
  GPtrArray *squares;  /* MjSquare, row by row */
  MjCarry carry;
  gboolean diagonal;   /* squares that touch at a corner are neighbours */
  gboolean defences;   /* a draw earns both sides an average die of them */
  int reserves;        /* the turn of a battle in which reserves arrive; 0 for none */
  int attrition;       /* after every so many battles, forces field a unit fewer; or 0 */
  int battle_turns;    /* a battle's turn limit, or 0 */
  GPtrArray *supplied; /* interned ids of the types of which a side fields one fewer once its
                          baggage has left */
  char *deployment;    /* for each battle's briefing, or NULL */
};

/* With no terrain and no squares. */
MjCampaign *mj_campaign_new(void);

MjTerrain *mj_campaign_add_terrain(MjCampaign *campaign, const char *id, const char *label);
const MjTerrain *mj_campaign_terrain(const MjCampaign *campaign, const char *id); /* or NULL */
/* Keeps the squares that still fit. There must be a terrain. */
void mj_campaign_resize(MjCampaign *campaign, int columns, int rows);

/* NULL if there is none. A square is found by its id or by its name. */
MjSquare *mj_square_at(const MjCampaign *campaign, int column, int row);
MjSquare *mj_square_find(const MjCampaign *campaign, const char *text);
/* Its name, or else its id, for MJ_T(). */
const char *mj_square_name(const MjSquare *square);
/* In moves, whatever lies between. */
int mj_square_distance(const MjCampaign *campaign, const MjSquare *a, const MjSquare *b);
