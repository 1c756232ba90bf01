#pragma once

#include <concepts>
#include <memory>
#include <utility>

namespace riffle::world {

/// What rulesets keep with a definition or with some state: at most one value of each type. It is copied and
/// compared as a value, and takes one pointer while it is empty.
///
///   ledger.edit_record(player).extensions.fill<Bank>().balance += 10;
///   if (const Bank* bank = record_of(player).extensions.find<Bank>()) ...
class Extensions {
 public:
  Extensions() = default;
  Extensions(const Extensions& other) : first_(copy_of(other.first_)) {}
  Extensions(Extensions&&) noexcept = default;
  Extensions& operator=(Extensions other) noexcept {
    first_ = std::move(other.first_);
    return *this;
  }
  ~Extensions() = default;

  bool operator==(const Extensions& other) const { return is_within(other) && other.is_within(*this); }
  [[nodiscard]] bool empty() const { return first_ == nullptr; }
  [[nodiscard]] std::size_t size() const {
    std::size_t count = 0;
    for (const Node* node = first_.get(); node != nullptr; node = node->next.get()) ++count;
    return count;
  }

  /// Null if there is none.
  template <class Part>
  [[nodiscard]] const Part* find() const {
    const Node* node = node_of(&type_of<Part>);
    return node != nullptr ? &static_cast<const NodeOf<Part>*>(node)->part : nullptr;
  }
  template <class Part>
  [[nodiscard]] Part* find() {
    Node* node = node_of(&type_of<Part>);
    return node != nullptr ? &static_cast<NodeOf<Part>*>(node)->part : nullptr;
  }
  /// A blank one stands in for one that is missing.
  template <class Part>
  [[nodiscard]] const Part& get() const {
    if (const Part* part = find<Part>()) return *part;
    static const Part blank{};
    return blank;
  }
  /// Makes one if there is none.
  template <class Part>
  Part& fill() {
    if (Part* part = find<Part>()) return *part;
    Link node = NodeOf<Part>::holding({});
    node->next = std::move(first_);
    first_ = std::move(node);
    return static_cast<NodeOf<Part>&>(*first_).part;
  }
  template <class Part>
  void erase() {
    Link* link = &first_;
    while (*link && (*link)->type != &type_of<Part>) link = &(*link)->next;
    if (*link) *link = std::move((*link)->next);
  }

 private:
  struct Node;
  struct NodeDeleter {
    void operator()(Node* node) const { node->type->destroy(node); }
  };
  using Link = std::unique_ptr<Node, NodeDeleter>;

  /// There is one for each type of part, so its address tells them apart. It stands in for virtual functions,
  /// with which a node would need a second pointer.
  struct Type {
    Link (*copy)(const Node& node);
    bool (*are_equal)(const Node& one, const Node& other);
    void (*destroy)(Node* node);
  };

  struct Node {
    const Type* type;
    Link next;
  };

  template <class Part>
  struct NodeOf : Node {
    static Link holding(Part part) { return Link{new NodeOf{{&type_of<Part>, nullptr}, std::move(part)}}; }
    static Link copy(const Node& node) { return holding(static_cast<const NodeOf&>(node).part); }
    /// A part that cannot be compared equals only itself.
    static bool are_equal(const Node& one, const Node& other) {
      if constexpr (std::equality_comparable<Part>) {
        return static_cast<const NodeOf&>(one).part == static_cast<const NodeOf&>(other).part;
      } else {
        return &one == &other;
      }
    }
    static void destroy(Node* node) { delete static_cast<NodeOf*>(node); }

    Part part;
  };

  template <class Part>
  static constexpr Type type_of{NodeOf<Part>::copy, NodeOf<Part>::are_equal, NodeOf<Part>::destroy};

  static Link copy_of(const Link& first) {
    if (!first) return nullptr;
    Link copy = first->type->copy(*first);
    copy->next = copy_of(first->next);
    return copy;
  }

  [[nodiscard]] Node* node_of(const Type* type) const {
    Node* node = first_.get();
    while (node != nullptr && node->type != type) node = node->next.get();
    return node;
  }

  [[nodiscard]] bool is_within(const Extensions& other) const {
    for (const Node* node = first_.get(); node != nullptr; node = node->next.get()) {
      const Node* counterpart = other.node_of(node->type);
      if (counterpart == nullptr || !node->type->are_equal(*node, *counterpart)) return false;
    }
    return true;
  }

  Link first_;
};

}  // namespace riffle::world
