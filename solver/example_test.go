package solver_test

import (
	"fmt"

	"mazebot/solver"
)

func ExampleFindShortestWay() {
	grid := [][]int{
		{0, 0, 0, 0, 0},
		{1, 1, 0, 0, 1},
		{0, 0, 0, 0, 0},
		{0, 1, 0, 0, 1},
		{0, 1, 0, 0, 0},
	}
	fmt.Println(solver.FindShortestWay(grid, []int{4, 3}, []int{0, 1}))
	fmt.Println(solver.FindShortestWay(grid, []int{4, 3}, []int{3, 0}))
	// Output:
	// lul <nil>
	// impossible <nil>
}
