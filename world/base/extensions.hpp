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
  Extensions(const Extensions& other) : first_(other.first_ ? other.first_->copy_with_rest() : nullptr) {}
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
    const Node* node = node_of(&tag<Part>);
    return node != nullptr ? &static_cast<const NodeOf<Part>*>(node)->part : nullptr;
  }
  template <class Part>
  [[nodiscard]] Part* find() {
    Node* node = node_of(&tag<Part>);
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
    auto node = std::make_unique<NodeOf<Part>>(Part{});
    node->next = std::move(first_);
    Part& part = node->part;
    first_ = std::move(node);
    return part;
  }
  template <class Part>
  void erase() {
    std::unique_ptr<Node>* link = &first_;
    while (*link && (*link)->type != &tag<Part>) link = &(*link)->next;
    if (*link) *link = std::move((*link)->next);
  }

 private:
  /// Its address tells one type from another.
  template <class Part>
  static inline char tag = 0;

  struct Node {
    explicit Node(const char* of_type) : type(of_type) {}
    virtual ~Node() = default;
    [[nodiscard]] virtual std::unique_ptr<Node> copy_with_rest() const = 0;
    [[nodiscard]] virtual bool equals(const Node& of_same_type) const = 0;

    const char* type;
    std::unique_ptr<Node> next;
  };

  template <class Part>
  struct NodeOf final : Node {
    explicit NodeOf(Part value) : Node(&tag<Part>), part(std::move(value)) {}

    [[nodiscard]] std::unique_ptr<Node> copy_with_rest() const override {
      auto copy = std::make_unique<NodeOf>(part);
      if (this->next) copy->next = this->next->copy_with_rest();
      return copy;
    }
    /// A part that cannot be compared equals only itself.
    [[nodiscard]] bool equals(const Node& of_same_type) const override {
      if constexpr (std::equality_comparable<Part>) {
        return part == static_cast<const NodeOf&>(of_same_type).part;
      } else {
        return this == &of_same_type;
      }
    }

    Part part;
  };

  [[nodiscard]] Node* node_of(const char* type) const {
    Node* node = first_.get();
    while (node != nullptr && node->type != type) node = node->next.get();
    return node;
  }

  [[nodiscard]] bool is_within(const Extensions& other) const {
    for (const Node* node = first_.get(); node != nullptr; node = node->next.get()) {
      const Node* counterpart = other.node_of(node->type);
      if (counterpart == nullptr || !node->equals(*counterpart)) return false;
    }
    return true;
  }

  std::unique_ptr<Node> first_;
};

}  // namespace riffle::world
