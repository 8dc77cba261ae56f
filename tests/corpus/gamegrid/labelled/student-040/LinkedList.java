public class LinkedList {
	Node kepala;

	void tambah(int x, int y) {
		Node baru = new Node();
		baru.x = x;
		baru.y = y;
		baru.next = kepala;
		kepala = baru;
	}

	Node hapus() {
		Node lama = kepala;
		kepala = kepala.next;
		return lama;
	}
}
