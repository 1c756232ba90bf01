#pragma once

#include <functional>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>

#include "world/base/boxed.hpp"

namespace riffle::world {

/// A `std::set` or a `std::map` that takes one pointer until something is put in it, for those that every
/// character has and few use.
template <class Tree>
class BoxedTree {
 public:
  using Unboxed = Tree;
  using value_type = typename Tree::value_type;
  using iterator = typename Tree::iterator;
  using const_iterator = typename Tree::const_iterator;

  BoxedTree() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  BoxedTree(Tree tree) {
    if (!tree.empty()) tree_ = std::move(tree);
  }
  operator Tree() const { return tree_ ? *tree_ : Tree{}; }
  // NOLINTEND(google-explicit-constructor)

  bool operator==(const BoxedTree& other) const { return empty() ? other.empty() : tree_ == other.tree_; }

  [[nodiscard]] bool empty() const { return !tree_ || tree_->empty(); }
  [[nodiscard]] std::size_t size() const { return tree_ ? tree_->size() : 0; }

  // With no tree, these give blank iterators, which equal each other.
  iterator begin() { return tree_ ? tree_->begin() : iterator{}; }
  iterator end() { return tree_ ? tree_->end() : iterator{}; }
  const_iterator begin() const { return tree_ ? tree_->begin() : const_iterator{}; }
  const_iterator end() const { return tree_ ? tree_->end() : const_iterator{}; }
  template <class Key>
  [[nodiscard]] const_iterator find(const Key& key) const {
    return tree_ ? tree_->find(key) : const_iterator{};
  }
  template <class Key>
  [[nodiscard]] iterator find(const Key& key) {
    return tree_ ? tree_->find(key) : iterator{};
  }
  template <class Key>
  [[nodiscard]] bool contains(const Key& key) const {
    return tree_ && tree_->contains(key);
  }

  /// The tree itself, which is made if there is none.
  Tree& fill() { return tree_.fill(); }
  auto insert(value_type value) { return fill().insert(std::move(value)); }
  template <class... Parts>
  auto emplace(Parts&&... parts) {
    return fill().emplace(std::forward<Parts>(parts)...);
  }
  std::size_t erase(const typename Tree::key_type& key) { return tree_ ? tree_->erase(key) : 0; }
  void clear() { tree_.reset(); }

  // These two are for maps.
  auto& operator[](const typename Tree::key_type& key) { return fill()[key]; }
  [[nodiscard]] const auto& at(const typename Tree::key_type& key) const {
    if (!tree_) throw std::out_of_range("no such key in a map");
    return tree_->at(key);
  }

 private:
  Boxed<Tree> tree_;
};

using BoxedNames = BoxedTree<std::set<std::string, std::less<>>>;
template <class Value>
using BoxedByName = BoxedTree<std::map<std::string, Value, std::less<>>>;

}  // namespace riffle::world
