"""Opens the Python walker, presses two arrow keys, prints the camera, and saves two screenshots."""

import shutil
import tkinter

from walker import Walker


def save_screen(file_name: str) -> None:
    """Draws the room, and copies the frame buffer that Xvfb maps to a file."""
    walker.draw_room()
    root.update_idletasks()
    root.winfo_pointerxy()  # A round trip, after which the X server has drawn everything.
    shutil.copyfile("Xvfb_screen0", file_name)


root = tkinter.Tk()
root.geometry("+0+0")
walker = Walker(root)
root.wait_visibility()
root.update()
save_screen("start.xwd")
while walker.eye.yaw <= 0.2:
    root.focus_force()
    root.event_generate("<KeyPress-Up>")
    root.event_generate("<KeyPress-Left>")
    root.update()
save_screen("moved.xwd")
print(*walker.eye)
