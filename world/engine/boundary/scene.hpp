#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/base/enum_names.hpp"
#include "world/base/geometry.hpp"
#include "world/base/text.hpp"
#include "world/base/units.hpp"

// The `scene` topic: all that a client needs to draw the map itself, and to be played by touch.

namespace riffle::world {

/// A command that fits the moment.
struct Button {
  std::string label;
  std::string line;      ///< If it ends with a blank, it is for the player to finish.
  bool repeats = false;  ///< One may well mean to give it several times running.
  std::string warning;   ///< To be read, and agreed to, before it is given.
  bool operator==(const Button&) const = default;
};

/// What a player knows of the grid around them.
struct Tiles {
  // What `rows` holds besides the glyphs of open tiles. A blank is unknown.
  static constexpr char kWall = 'X';
  static constexpr char kShutDoor = 'D';
  static constexpr char kLockedDoor = '=';
  static constexpr char kFirstTerrain = 'a';

  struct Terrain {
    std::string name;
    char glyph = 0;
    Color color = Color::plain;
    bool operator==(const Terrain&) const = default;
  };

  struct Figure {
    enum class Kind : std::uint8_t { remembered, thing, player, bystander, foe, you };
    Kind kind = Kind::thing;
    Point at;
    std::string glyphs;
    Color color = Color::plain;
    std::string name;
    std::string key;  ///< That of its entry in the `here` panel.
    int quarters_of_health = 4;
    bool operator==(const Figure&) const = default;
  };

  std::uint64_t level = 0;  ///< Differs from one level, or depth of a run, to another.
  DealNumber deal;
  Point corner;  ///< The cell at which the rows begin.
  Point focus;
  std::vector<std::string> rows;
  std::vector<std::string> light;  ///< A star for each cell that is in sight.
  std::vector<Terrain> terrain;
  std::vector<Figure> figures;  ///< Bottom first.
  bool operator==(const Tiles&) const = default;
};

BOOST_DESCRIBE_ENUM(Tiles::Figure::Kind, remembered, thing, player, bystander, foe, you);

/// The rooms that a player has visited around them. Theirs is the first, at 0, 0, and the next east is at 2,
/// 0.
struct RoomGraph {
  struct Room {
    Point at;
    std::string title;
    std::string line;  ///< That leads there.
    bool has_up = false;
    bool has_down = false;
    bool has_other_way = false;
    bool operator==(const Room&) const = default;
  };

  struct Link {
    enum class Kind : std::uint8_t { known, unexplored, shut, named };
    Kind kind = Kind::known;
    Point from;
    Point to;
    std::string line;  ///< Only for a way out of the player's room.
    bool operator==(const Link&) const = default;
  };

  std::uint64_t level = 0;
  DealNumber deal;
  std::vector<Room> rooms;
  std::vector<Link> links;
  bool operator==(const RoomGraph&) const = default;
};

BOOST_DESCRIBE_ENUM(RoomGraph::Link::Kind, known, unexplored, shut, named);

/// A list of things to act on.
struct Panel {
  enum class Kind : std::uint8_t { choice, here, pack, skills, company };
  static constexpr std::size_t kKinds = 5;

  struct Entry {
    std::string name;
    std::string note;
    std::vector<Button>
        buttons;  ///< The likeliest comes first. In a choice, one with none is to put the choice aside.
    Color color = Color::plain;
    std::string key;
    int depth = 0;  ///< In how many containers it is.
    bool operator==(const Entry&) const = default;
  };

  Kind kind = Kind::here;
  std::string title;
  std::vector<Entry> entries;
  bool operator==(const Panel&) const = default;
};

BOOST_DESCRIBE_ENUM(Panel::Kind, choice, here, pack, skills, company);

/// A panel that a script shows one player. It is all data, and none of it is read as markup.
struct ScriptPanel {
  struct Row {
    Text text;
    Text detail;
    std::vector<Button> buttons;
  };

  struct Content {
    std::string zone;  ///< Whose script shows it.
    std::string title;
    std::vector<Text> lines;
    std::vector<Row> rows;
    std::vector<Button> buttons;
  };

  std::string id;
  std::shared_ptr<const Content> content;  ///< Null if the panel has been closed.
  /// A panel that is shown again is another, even with the same words.
  bool operator==(const ScriptPanel&) const = default;
};

/// What a script has asked a player, whose next lines are the answer.
struct Question {
  enum class Kind : std::uint8_t { line, choice, text };
  Kind kind = Kind::line;
  std::string prompt;
  std::vector<std::string> options;
  std::string text;          ///< What has been written so far, if the kind is `text`.
  std::string back_line;     ///< The line with which the player backs out.
  std::uint64_t number = 0;  ///< Differs from one question to the next.
  bool operator==(const Question&) const = default;
};

BOOST_DESCRIBE_ENUM(Question::Kind, line, choice, text);

/// What there is to do just now.
struct Moment {
  std::vector<Button> ways;
  std::vector<Button> buttons;
  Text status;
  Text ending;           ///< Of a run, in the one moment that follows it.
  bool is_busy = false;  ///< With something that `stop` would end.
  bool is_watching = false;
  bool can_be_watched = false;  ///< From a link, once the player allows watchers.
  bool builds = false;
  std::optional<Question> question;
  bool operator==(const Moment&) const = default;
};

}  // namespace riffle::world
