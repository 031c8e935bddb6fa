import { mount } from "../ui/mount.tsx";
import { App } from "./app.tsx";

const draw = mount();
draw(<App />);
