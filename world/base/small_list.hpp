#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

namespace riffle::world {

/// A vector in eight bytes, for the lists of which there are thousands, most of them empty. Its size lies on
/// the heap, ahead of its elements. A function that only reads one takes a `std::span`.
template <class Element>
class SmallList {
 public:
  using value_type = Element;
  using iterator = Element*;
  using const_iterator = const Element*;

  SmallList() = default;
  template <std::forward_iterator Iterator>
  SmallList(Iterator first, Iterator last) : SmallList() {
    reserve(static_cast<std::size_t>(std::distance(first, last)));
    for (; first != last; ++first) emplace_back(*first);
  }
  SmallList(std::initializer_list<Element> elements) : SmallList(elements.begin(), elements.end()) {}
  template <std::convertible_to<Element> Other>
  SmallList(std::vector<Other> elements) : SmallList() {  // NOLINT(google-explicit-constructor)
    reserve(elements.size());
    for (Other& element : elements) emplace_back(std::move(element));
  }
  SmallList(const SmallList& other) : SmallList(other.begin(), other.end()) {}
  SmallList(SmallList&& other) noexcept : head_(std::exchange(other.head_, nullptr)) {}
  SmallList& operator=(SmallList other) noexcept {
    std::swap(head_, other.head_);
    return *this;
  }
  ~SmallList() {
    std::destroy(begin(), end());
    ::operator delete(head_);
  }

  bool operator==(const SmallList& other) const
    requires std::equality_comparable<Element>
  {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

  [[nodiscard]] std::size_t size() const { return head_ != nullptr ? head_->size : 0; }
  [[nodiscard]] std::size_t capacity() const { return head_ != nullptr ? head_->capacity : 0; }
  [[nodiscard]] bool empty() const { return size() == 0; }

  Element* data() { return head_ != nullptr ? reinterpret_cast<Element*>(head_ + 1) : nullptr; }
  Element* begin() { return data(); }
  Element* end() { return data() + size(); }
  Element& operator[](std::size_t index) { return data()[checked(index)]; }
  Element& front() { return (*this)[0]; }
  Element& back() { return (*this)[size() - 1]; }

  const Element* data() const { return head_ != nullptr ? reinterpret_cast<Element*>(head_ + 1) : nullptr; }
  const Element* begin() const { return data(); }
  const Element* end() const { return data() + size(); }
  const Element& operator[](std::size_t index) const { return data()[checked(index)]; }
  const Element& front() const { return (*this)[0]; }
  const Element& back() const { return (*this)[size() - 1]; }

  void reserve(std::size_t count) {
    static_assert(alignof(Element) <= sizeof(Head));
    if (count <= capacity()) return;
    SmallList larger;
    larger.head_ = new (::operator new(sizeof(Head) + count * sizeof(Element)))
        Head{.capacity = static_cast<std::uint32_t>(count)};
    for (Element& element : *this) larger.append(std::move(element));
    std::swap(head_, larger.head_);
  }

  template <class... Parts>
  Element& emplace_back(Parts&&... parts) {
    if (size() < capacity()) return append(std::forward<Parts>(parts)...);
    // The parts may lie in this list.
    Element element(std::forward<Parts>(parts)...);
    reserve(std::max<std::size_t>(size() * 2, 1));
    return append(std::move(element));
  }
  void push_back(Element element) { emplace_back(std::move(element)); }

  Element* insert(const Element* before, Element element) {
    const std::ptrdiff_t index = before - begin();
    push_back(std::move(element));
    std::rotate(begin() + index, end() - 1, end());
    return begin() + index;
  }

  Element* erase(const Element* first, const Element* last) {
    Element* gap = begin() + (first - begin());
    if (first == last) return gap;
    std::destroy(std::move(gap + (last - first), end(), gap), end());
    head_->size -= static_cast<std::uint32_t>(last - first);
    return gap;
  }
  Element* erase(const Element* one) { return erase(one, one + 1); }
  void pop_back() { erase(&back()); }
  /// It gives its memory back.
  void clear() { *this = SmallList{}; }

  /// As `std::erase_if`.
  template <class Test>
  std::size_t erase_if(const Test& test) {
    const std::size_t before = size();
    erase(std::remove_if(begin(), end(), test), end());
    return before - size();
  }

 private:
  struct Head {
    std::uint32_t size = 0;
    std::uint32_t capacity = 0;
  };

  [[nodiscard]] std::size_t checked(std::size_t index) const {
    if (index >= size()) throw std::out_of_range("no such element in a list");
    return index;
  }

  /// There has to be room.
  template <class... Parts>
  Element& append(Parts&&... parts) {
    Element& element = *std::construct_at(end(), std::forward<Parts>(parts)...);
    ++head_->size;
    return element;
  }

  Head* head_ = nullptr;
};

}  // namespace riffle::world
