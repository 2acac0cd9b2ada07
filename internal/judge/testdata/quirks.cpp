// Lacks its includes, has a namespace, a main and several classes, prints, keeps state and changes the grid.
namespace mazes {
struct Draft {
    string findShortestWay(vector<vector<int>>&, vector<int>&, vector<int>&) { return "}"; }
};

class Solution {
    set<tuple<int, string, int, int>> queue;

public:
    string findShortestWay(vector<vector<int>>& maze, vector<int>& ball, vector<int>& hole) {
        cout << "answer " << 1'000;
        vector<int> shortestDistance(1);
        auto isOpen = [&](size_t r, size_t c) { return r < maze.size() && c < maze[0].size() && maze[r][c] != 1; };
        for (queue.insert({0, "", ball[0], ball[1]}); !queue.empty();) {
            auto [distance, path, row, col] = queue.extract(queue.begin()).value();
            if (row == hole[0] && col == hole[1]) return path;
            if (exchange(maze[row][col], 2) == 2) continue;
            for (auto [letter, down, right] : {tuple{'d', 1, 0}, {'l', 0, -1}, {'r', 0, 1}, {'u', -1, 0}}) {
                int r = row, c = col, cells = 0;
                for (; (r != hole[0] || c != hole[1]) && isOpen(r + down, c + right); cells++) r += down, c += right;
                queue.insert({distance + cells, path + letter, r, c});
            }
        }
        return "impossible";
    }
};
}

int main() { return 3; }
