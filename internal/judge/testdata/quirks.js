// Is a module, uses LeetCode's queue, prints, recurses deeply and changes the grid. function hasPath() {}
const depth = (n) => n && 1 + depth(n - 1);
console.log(depth(100000));

export const shortestDistance = (maze, start, destination) => {
  process.stdout.write('answer');
  const queue = new MinPriorityQueue((item) => item[0]);
  queue.enqueue([0, ...start]);
  while (!queue.isEmpty()) {
    const [distance, row, col] = queue.dequeue();
    if (row === destination[0] && col === destination[1]) return distance;
    if (maze[row][col] === 2) continue;
    maze[row][col] = 2;
    for (const [down, right] of [[1, 0], [0, -1], [0, 1], [-1, 0]]) {
      let [cells, r, c] = [0, row, col];
      while ((maze[r + down]?.[c + right] ?? 1) !== 1) [cells, r, c] = [cells + 1, r + down, c + right];
      queue.enqueue([distance + cells, r, c]);
    }
  }
  return -1;
};
