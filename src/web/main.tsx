import { App } from "./app.tsx";
import { mount } from "./ui/mount.tsx";

const draw = mount();
draw(<App />);
