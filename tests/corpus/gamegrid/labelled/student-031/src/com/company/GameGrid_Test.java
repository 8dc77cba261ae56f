package com.company;

public class GameGrid_Test {

    public static void main(String[] args) {
	// write your code here
        GameGrid oGrid = new GameGrid();
        oGrid.run();
    }
}
