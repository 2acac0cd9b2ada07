// The queues that LeetCode's JavaScript has in scope, with the methods of the datastructures-js packages.
'use strict';

class Queue {
  constructor(items = []) {
    this._items = [...items];
    this._head = 0;
  }
  enqueue(item) { this._items.push(item); return this; }
  dequeue() { return this.isEmpty() ? null : this._items[this._head++]; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this._items[this._head]; }
  back() { return this.isEmpty() ? null : this._items[this._items.length - 1]; }
  size() { return this._items.length - this._head; }
  isEmpty() { return this.size() === 0; }
  toArray() { return this._items.slice(this._head); }
  clear() { this._head = this._items.length; }
}

// A binary heap. It takes a comparison, or {compare} as older versions did.
class PriorityQueue {
  constructor(compare) {
    this._compare = compare.compare || compare;
    this._items = [];
  }
  enqueue(item) {
    const items = this._items;
    let at = items.length;
    for (; at > 0 && this._compare(items[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) items[at] = items[(at - 1) >> 1];
    items[at] = item;
    return this;
  }
  dequeue() {
    const items = this._items, first = this.front(), last = items.pop();
    if (items.length === 0) return first;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && this._compare(items[child], items[child + 1]) > 0) child++;
      if (!(this._compare(last, items[child]) > 0)) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return first;
  }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this._items[0]; }
  size() { return this._items.length; }
  isEmpty() { return this.size() === 0; }
  toArray() { return [...this._items].sort(this._compare); }
  clear() { this._items = []; }
}

// Orders by a priority, times sign. Today it takes a function that gives the priority. Older versions took
// {priority}, or a second argument to enqueue, and gave back {priority, element}: code that does either still gets that.
function byPriority(sign) {
  return class extends PriorityQueue {
    constructor(options = {}) {
      const priorityOf = (item) => (this._wrapped ? item.priority : typeof options === 'function' ? options(item) : item);
      super(options.compare || ((a, b) => sign * ((priorityOf(a) > priorityOf(b)) - (priorityOf(a) < priorityOf(b)))));
      this._priority = options.priority;
    }
    enqueue(element, priority = this._priority && this._priority(element)) {
      this._wrapped = priority !== undefined;
      return super.enqueue(this._wrapped ? { priority, element } : element);
    }
  };
}

module.exports = { Queue, PriorityQueue, MinPriorityQueue: byPriority(1), MaxPriorityQueue: byPriority(-1) };
