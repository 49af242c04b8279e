var Ql=Object.defineProperty;var Jl=Object.getOwnPropertyDescriptor;var u=(t,o,e)=>()=>{if(e)throw e[0];try{return t&&(o=t(t=0)),o}catch(s){throw e=[s],s}};var g=(t,o,e,s)=>{for(var n=s>1?void 0:s?Jl(o,e):o,r=t.length-1,i;r>=0;r--)(i=t[r])&&(n=(s?i(o,e,n):i(n))||n);return s&&n&&Ql(o,e,n),n};var qs,Fs,Yo,tr,hs,sr,$,or,Ko,Qo=u(()=>{qs=globalThis,Fs=qs.ShadowRoot&&(qs.ShadyCSS===void 0||qs.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Yo=Symbol(),tr=new WeakMap,hs=class{constructor(o,e,s){if(this._$cssResult$=!0,s!==Yo)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=o,this.t=e}get styleSheet(){let o=this.o,e=this.t;if(Fs&&o===void 0){let s=e!==void 0&&e.length===1;s&&(o=tr.get(e)),o===void 0&&((this.o=o=new CSSStyleSheet).replaceSync(this.cssText),s&&tr.set(e,o))}return o}toString(){return this.cssText}},sr=t=>new hs(typeof t=="string"?t:t+"",void 0,Yo),$=(t,...o)=>{let e=t.length===1?t[0]:o.reduce((s,n,r)=>s+(i=>{if(i._$cssResult$===!0)return i.cssText;if(typeof i=="number")return i;throw Error("Value passed to 'css' function must be a 'css' function result: "+i+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(n)+t[r+1],t[0]);return new hs(e,t,Yo)},or=(t,o)=>{if(Fs)t.adoptedStyleSheets=o.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of o){let s=document.createElement("style"),n=qs.litNonce;n!==void 0&&s.setAttribute("nonce",n),s.textContent=e.cssText,t.appendChild(s)}},Ko=Fs?t=>t:t=>t instanceof CSSStyleSheet?(o=>{let e="";for(let s of o.cssRules)e+=s.cssText;return sr(e)})(t):t});var Zl,Xl,ed,td,sd,od,at,nr,nd,rd,ms,ps,zs,rr,Ye,us=u(()=>{Qo();Qo();({is:Zl,defineProperty:Xl,getOwnPropertyDescriptor:ed,getOwnPropertyNames:td,getOwnPropertySymbols:sd,getPrototypeOf:od}=Object),at=globalThis,nr=at.trustedTypes,nd=nr?nr.emptyScript:"",rd=at.reactiveElementPolyfillSupport,ms=(t,o)=>t,ps={toAttribute(t,o){switch(o){case Boolean:t=t?nd:null;break;case Object:case Array:t=t==null?t:JSON.stringify(t)}return t},fromAttribute(t,o){let e=t;switch(o){case Boolean:e=t!==null;break;case Number:e=t===null?null:Number(t);break;case Object:case Array:try{e=JSON.parse(t)}catch{e=null}}return e}},zs=(t,o)=>!Zl(t,o),rr={attribute:!0,type:String,converter:ps,reflect:!1,useDefault:!1,hasChanged:zs};Symbol.metadata??(Symbol.metadata=Symbol("metadata")),at.litPropertyMetadata??(at.litPropertyMetadata=new WeakMap);Ye=class extends HTMLElement{static addInitializer(o){this._$Ei(),(this.l??(this.l=[])).push(o)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(o,e=rr){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(o)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(o,e),!e.noAccessor){let s=Symbol(),n=this.getPropertyDescriptor(o,s,e);n!==void 0&&Xl(this.prototype,o,n)}}static getPropertyDescriptor(o,e,s){let{get:n,set:r}=ed(this.prototype,o)??{get(){return this[e]},set(i){this[e]=i}};return{get:n,set(i){let a=n?.call(this);r?.call(this,i),this.requestUpdate(o,a,s)},configurable:!0,enumerable:!0}}static getPropertyOptions(o){return this.elementProperties.get(o)??rr}static _$Ei(){if(this.hasOwnProperty(ms("elementProperties")))return;let o=od(this);o.finalize(),o.l!==void 0&&(this.l=[...o.l]),this.elementProperties=new Map(o.elementProperties)}static finalize(){if(this.hasOwnProperty(ms("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(ms("properties"))){let e=this.properties,s=[...td(e),...sd(e)];for(let n of s)this.createProperty(n,e[n])}let o=this[Symbol.metadata];if(o!==null){let e=litPropertyMetadata.get(o);if(e!==void 0)for(let[s,n]of e)this.elementProperties.set(s,n)}this._$Eh=new Map;for(let[e,s]of this.elementProperties){let n=this._$Eu(e,s);n!==void 0&&this._$Eh.set(n,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(o){let e=[];if(Array.isArray(o)){let s=new Set(o.flat(1/0).reverse());for(let n of s)e.unshift(Ko(n))}else o!==void 0&&e.push(Ko(o));return e}static _$Eu(o,e){let s=e.attribute;return s===!1?void 0:typeof s=="string"?s:typeof o=="string"?o.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(o=>this.enableUpdating=o),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(o=>o(this))}addController(o){(this._$EO??(this._$EO=new Set)).add(o),this.renderRoot!==void 0&&this.isConnected&&o.hostConnected?.()}removeController(o){this._$EO?.delete(o)}_$E_(){let o=new Map,e=this.constructor.elementProperties;for(let s of e.keys())this.hasOwnProperty(s)&&(o.set(s,this[s]),delete this[s]);o.size>0&&(this._$Ep=o)}createRenderRoot(){let o=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return or(o,this.constructor.elementStyles),o}connectedCallback(){this.renderRoot??(this.renderRoot=this.createRenderRoot()),this.enableUpdating(!0),this._$EO?.forEach(o=>o.hostConnected?.())}enableUpdating(o){}disconnectedCallback(){this._$EO?.forEach(o=>o.hostDisconnected?.())}attributeChangedCallback(o,e,s){this._$AK(o,s)}_$ET(o,e){let s=this.constructor.elementProperties.get(o),n=this.constructor._$Eu(o,s);if(n!==void 0&&s.reflect===!0){let r=(s.converter?.toAttribute!==void 0?s.converter:ps).toAttribute(e,s.type);this._$Em=o,r==null?this.removeAttribute(n):this.setAttribute(n,r),this._$Em=null}}_$AK(o,e){let s=this.constructor,n=s._$Eh.get(o);if(n!==void 0&&this._$Em!==n){let r=s.getPropertyOptions(n),i=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:ps;this._$Em=n;let a=i.fromAttribute(e,r.type);this[n]=a??this._$Ej?.get(n)??a,this._$Em=null}}requestUpdate(o,e,s,n=!1,r){if(o!==void 0){let i=this.constructor;if(n===!1&&(r=this[o]),s??(s=i.getPropertyOptions(o)),!((s.hasChanged??zs)(r,e)||s.useDefault&&s.reflect&&r===this._$Ej?.get(o)&&!this.hasAttribute(i._$Eu(o,s))))return;this.C(o,e,s)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(o,e,{useDefault:s,reflect:n,wrapped:r},i){s&&!(this._$Ej??(this._$Ej=new Map)).has(o)&&(this._$Ej.set(o,i??e??this[o]),r!==!0||i!==void 0)||(this._$AL.has(o)||(this.hasUpdated||s||(e=void 0),this._$AL.set(o,e)),n===!0&&this._$Em!==o&&(this._$Eq??(this._$Eq=new Set)).add(o))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let o=this.scheduleUpdate();return o!=null&&await o,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??(this.renderRoot=this.createRenderRoot()),this._$Ep){for(let[n,r]of this._$Ep)this[n]=r;this._$Ep=void 0}let s=this.constructor.elementProperties;if(s.size>0)for(let[n,r]of s){let{wrapped:i}=r,a=this[n];i!==!0||this._$AL.has(n)||a===void 0||this.C(n,void 0,r,a)}}let o=!1,e=this._$AL;try{o=this.shouldUpdate(e),o?(this.willUpdate(e),this._$EO?.forEach(s=>s.hostUpdate?.()),this.update(e)):this._$EM()}catch(s){throw o=!1,this._$EM(),s}o&&this._$AE(e)}willUpdate(o){}_$AE(o){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(o)),this.updated(o)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(o){return!0}update(o){this._$Eq&&(this._$Eq=this._$Eq.forEach(e=>this._$ET(e,this[e]))),this._$EM()}updated(o){}firstUpdated(o){}};Ye.elementStyles=[],Ye.shadowRootOptions={mode:"open"},Ye[ms("elementProperties")]=new Map,Ye[ms("finalized")]=new Map,rd?.({ReactiveElement:Ye}),(at.reactiveElementVersions??(at.reactiveElementVersions=[])).push("2.1.2")});function fr(t,o){if(!en(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return ar!==void 0?ar.createHTML(o):o}function At(t,o,e=t,s){if(o===X)return o;let n=s!==void 0?e._$Co?.[s]:e._$Cl,r=ys(o)?void 0:o._$litDirective$;return n?.constructor!==r&&(n?._$AO?.(!1),r===void 0?n=void 0:(n=new r(t),n._$AT(t,e,s)),s!==void 0?(e._$Co??(e._$Co=[]))[s]=n:e._$Cl=n),n!==void 0&&(o=At(t,n._$AS(t,o.values),n,s)),o}var fs,ir,Bs,ar,Zo,Ke,Xo,id,St,ws,ys,en,pr,Jo,gs,lr,dr,kt,cr,hr,ur,tn,l,ee,gr,X,h,mr,_t,wr,vs,Vs,jt,Tt,Gs,Ys,Ks,Qs,yr,ad,vr,Ce=u(()=>{fs=globalThis,ir=t=>t,Bs=fs.trustedTypes,ar=Bs?Bs.createPolicy("lit-html",{createHTML:t=>t}):void 0,Zo="$lit$",Ke=`lit$${Math.random().toFixed(9).slice(2)}$`,Xo="?"+Ke,id=`<${Xo}>`,St=document,ws=()=>St.createComment(""),ys=t=>t===null||typeof t!="object"&&typeof t!="function",en=Array.isArray,pr=t=>en(t)||typeof t?.[Symbol.iterator]=="function",Jo=`[ 	
\f\r]`,gs=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,lr=/-->/g,dr=/>/g,kt=RegExp(`>|${Jo}(?:([^\\s"'>=/]+)(${Jo}*=${Jo}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),cr=/'/g,hr=/"/g,ur=/^(?:script|style|textarea|title)$/i,tn=t=>(o,...e)=>({_$litType$:t,strings:o,values:e}),l=tn(1),ee=tn(2),gr=tn(3),X=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),mr=new WeakMap,_t=St.createTreeWalker(St,129);wr=(t,o)=>{let e=t.length-1,s=[],n,r=o===2?"<svg>":o===3?"<math>":"",i=gs;for(let a=0;a<e;a++){let d=t[a],c,p,m=-1,f=0;for(;f<d.length&&(i.lastIndex=f,p=i.exec(d),p!==null);)f=i.lastIndex,i===gs?p[1]==="!--"?i=lr:p[1]!==void 0?i=dr:p[2]!==void 0?(ur.test(p[2])&&(n=RegExp("</"+p[2],"g")),i=kt):p[3]!==void 0&&(i=kt):i===kt?p[0]===">"?(i=n??gs,m=-1):p[1]===void 0?m=-2:(m=i.lastIndex-p[2].length,c=p[1],i=p[3]===void 0?kt:p[3]==='"'?hr:cr):i===hr||i===cr?i=kt:i===lr||i===dr?i=gs:(i=kt,n=void 0);let x=i===kt&&t[a+1].startsWith("/>")?" ":"";r+=i===gs?d+id:m>=0?(s.push(c),d.slice(0,m)+Zo+d.slice(m)+Ke+x):d+Ke+(m===-2?a:x)}return[fr(t,r+(t[e]||"<?>")+(o===2?"</svg>":o===3?"</math>":"")),s]},vs=class t{constructor({strings:o,_$litType$:e},s){let n;this.parts=[];let r=0,i=0,a=o.length-1,d=this.parts,[c,p]=wr(o,e);if(this.el=t.createElement(c,s),_t.currentNode=this.el.content,e===2||e===3){let m=this.el.content.firstChild;m.replaceWith(...m.childNodes)}for(;(n=_t.nextNode())!==null&&d.length<a;){if(n.nodeType===1){if(n.hasAttributes())for(let m of n.getAttributeNames())if(m.endsWith(Zo)){let f=p[i++],x=n.getAttribute(m).split(Ke),S=/([.?@])?(.*)/.exec(f);d.push({type:1,index:r,name:S[2],strings:x,ctor:S[1]==="."?Gs:S[1]==="?"?Ys:S[1]==="@"?Ks:Tt}),n.removeAttribute(m)}else m.startsWith(Ke)&&(d.push({type:6,index:r}),n.removeAttribute(m));if(ur.test(n.tagName)){let m=n.textContent.split(Ke),f=m.length-1;if(f>0){n.textContent=Bs?Bs.emptyScript:"";for(let x=0;x<f;x++)n.append(m[x],ws()),_t.nextNode(),d.push({type:2,index:++r});n.append(m[f],ws())}}}else if(n.nodeType===8)if(n.data===Xo)d.push({type:2,index:r});else{let m=-1;for(;(m=n.data.indexOf(Ke,m+1))!==-1;)d.push({type:7,index:r}),m+=Ke.length-1}r++}}static createElement(o,e){let s=St.createElement("template");return s.innerHTML=o,s}};Vs=class{constructor(o,e){this._$AV=[],this._$AN=void 0,this._$AD=o,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(o){let{el:{content:e},parts:s}=this._$AD,n=(o?.creationScope??St).importNode(e,!0);_t.currentNode=n;let r=_t.nextNode(),i=0,a=0,d=s[0];for(;d!==void 0;){if(i===d.index){let c;d.type===2?c=new jt(r,r.nextSibling,this,o):d.type===1?c=new d.ctor(r,d.name,d.strings,this,o):d.type===6&&(c=new Qs(r,this,o)),this._$AV.push(c),d=s[++a]}i!==d?.index&&(r=_t.nextNode(),i++)}return _t.currentNode=St,n}p(o){let e=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(o,s,e),e+=s.strings.length-2):s._$AI(o[e])),e++}},jt=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(o,e,s,n){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=o,this._$AB=e,this._$AM=s,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let o=this._$AA.parentNode,e=this._$AM;return e!==void 0&&o?.nodeType===11&&(o=e.parentNode),o}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(o,e=this){o=At(this,o,e),ys(o)?o===h||o==null||o===""?(this._$AH!==h&&this._$AR(),this._$AH=h):o!==this._$AH&&o!==X&&this._(o):o._$litType$!==void 0?this.$(o):o.nodeType!==void 0?this.T(o):pr(o)?this.k(o):this._(o)}O(o){return this._$AA.parentNode.insertBefore(o,this._$AB)}T(o){this._$AH!==o&&(this._$AR(),this._$AH=this.O(o))}_(o){this._$AH!==h&&ys(this._$AH)?this._$AA.nextSibling.data=o:this.T(St.createTextNode(o)),this._$AH=o}$(o){let{values:e,_$litType$:s}=o,n=typeof s=="number"?this._$AC(o):(s.el===void 0&&(s.el=vs.createElement(fr(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===n)this._$AH.p(e);else{let r=new Vs(n,this),i=r.u(this.options);r.p(e),this.T(i),this._$AH=r}}_$AC(o){let e=mr.get(o.strings);return e===void 0&&mr.set(o.strings,e=new vs(o)),e}k(o){en(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,s,n=0;for(let r of o)n===e.length?e.push(s=new t(this.O(ws()),this.O(ws()),this,this.options)):s=e[n],s._$AI(r),n++;n<e.length&&(this._$AR(s&&s._$AB.nextSibling,n),e.length=n)}_$AR(o=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);o!==this._$AB;){let s=ir(o).nextSibling;ir(o).remove(),o=s}}setConnected(o){this._$AM===void 0&&(this._$Cv=o,this._$AP?.(o))}},Tt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(o,e,s,n,r){this.type=1,this._$AH=h,this._$AN=void 0,this.element=o,this.name=e,this._$AM=n,this.options=r,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=h}_$AI(o,e=this,s,n){let r=this.strings,i=!1;if(r===void 0)o=At(this,o,e,0),i=!ys(o)||o!==this._$AH&&o!==X,i&&(this._$AH=o);else{let a=o,d,c;for(o=r[0],d=0;d<r.length-1;d++)c=At(this,a[s+d],e,d),c===X&&(c=this._$AH[d]),i||(i=!ys(c)||c!==this._$AH[d]),c===h?o=h:o!==h&&(o+=(c??"")+r[d+1]),this._$AH[d]=c}i&&!n&&this.j(o)}j(o){o===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,o??"")}},Gs=class extends Tt{constructor(){super(...arguments),this.type=3}j(o){this.element[this.name]=o===h?void 0:o}},Ys=class extends Tt{constructor(){super(...arguments),this.type=4}j(o){this.element.toggleAttribute(this.name,!!o&&o!==h)}},Ks=class extends Tt{constructor(o,e,s,n,r){super(o,e,s,n,r),this.type=5}_$AI(o,e=this){if((o=At(this,o,e,0)??h)===X)return;let s=this._$AH,n=o===h&&s!==h||o.capture!==s.capture||o.once!==s.once||o.passive!==s.passive,r=o!==h&&(s===h||n);n&&this.element.removeEventListener(this.name,this,s),r&&this.element.addEventListener(this.name,this,o),this._$AH=o}handleEvent(o){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,o):this._$AH.handleEvent(o)}},Qs=class{constructor(o,e,s){this.element=o,this.type=6,this._$AN=void 0,this._$AM=e,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(o){At(this,o)}},yr={M:Zo,P:Ke,A:Xo,C:1,L:wr,R:Vs,D:pr,V:At,I:jt,H:Tt,N:Ys,U:Ks,B:Gs,F:Qs},ad=fs.litHtmlPolyfillSupport;ad?.(vs,jt),(fs.litHtmlVersions??(fs.litHtmlVersions=[])).push("3.3.3");vr=(t,o,e)=>{let s=e?.renderBefore??o,n=s._$litPart$;if(n===void 0){let r=e?.renderBefore??null;s._$litPart$=n=new jt(o.insertBefore(ws(),r),r,void 0,e??{})}return n._$AI(t),n}});var bs,Me,ld,br=u(()=>{us();us();Ce();Ce();bs=globalThis,Me=class extends Ye{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){var e;let o=super.createRenderRoot();return(e=this.renderOptions).renderBefore??(e.renderBefore=o.firstChild),o}update(o){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(o),this._$Do=vr(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return X}};Me._$litElement$=!0,Me.finalized=!0,bs.litElementHydrateSupport?.({LitElement:Me});ld=bs.litElementPolyfillSupport;ld?.({LitElement:Me});(bs.litElementVersions??(bs.litElementVersions=[])).push("4.2.2")});var $r=u(()=>{});var y=u(()=>{us();Ce();br();$r()});var xr=u(()=>{});function _(t){return(o,e)=>typeof e=="object"?cd(t,o,e):((s,n,r)=>{let i=n.hasOwnProperty(r);return n.constructor.createProperty(r,s),i?Object.getOwnPropertyDescriptor(n,r):void 0})(t,o,e)}var dd,cd,sn=u(()=>{us();dd={attribute:!0,type:String,converter:ps,reflect:!1,hasChanged:zs},cd=(t=dd,o,e)=>{let{kind:s,metadata:n}=e,r=globalThis.litPropertyMetadata.get(n);if(r===void 0&&globalThis.litPropertyMetadata.set(n,r=new Map),s==="setter"&&((t=Object.create(t)).wrapped=!0),r.set(e.name,t),s==="accessor"){let{name:i}=e;return{set(a){let d=o.get.call(this);o.set.call(this,a),this.requestUpdate(i,d,t,!0,a)},init(a){return a!==void 0&&this.C(i,void 0,t,a),a}}}if(s==="setter"){let{name:i}=e;return function(a){let d=this[i];o.call(this,a),this.requestUpdate(i,d,t,!0,a)}}throw Error("Unsupported decorator location: "+s)}});function w(t){return _({...t,state:!0,attribute:!1})}var kr=u(()=>{sn();});var _r=u(()=>{});var Ut=u(()=>{});var Sr=u(()=>{Ut();});var Ar=u(()=>{Ut();});var Tr=u(()=>{Ut();});var Er=u(()=>{Ut();});var Or=u(()=>{Ut();});var T=u(()=>{xr();sn();kr();_r();Sr();Ar();Tr();Er();Or()});var ke,lt,Re,$s=u(()=>{ke={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},lt=t=>(...o)=>({_$litDirective$:t,values:o}),Re=class{constructor(o){}get _$AU(){return this._$AM._$AU}_$AT(o,e,s){this._$Ct=o,this._$AM=e,this._$Ci=s}_$AS(o,e){return this.update(o,e)}update(o,e){return this.render(...e)}}});var hd,Hr,Mr,Cr,qt,dt,md,Ft,Rr,Zs,Xs=u(()=>{Ce();({I:hd}=yr),Hr=t=>t,Mr=t=>t.strings===void 0,Cr=()=>document.createComment(""),qt=(t,o,e)=>{let s=t._$AA.parentNode,n=o===void 0?t._$AB:o._$AA;if(e===void 0){let r=s.insertBefore(Cr(),n),i=s.insertBefore(Cr(),n);e=new hd(r,i,t,t.options)}else{let r=e._$AB.nextSibling,i=e._$AM,a=i!==t;if(a){let d;e._$AQ?.(t),e._$AM=t,e._$AP!==void 0&&(d=t._$AU)!==i._$AU&&e._$AP(d)}if(r!==n||a){let d=e._$AA;for(;d!==r;){let c=Hr(d).nextSibling;Hr(s).insertBefore(d,n),d=c}}}return e},dt=(t,o,e=t)=>(t._$AI(o,e),t),md={},Ft=(t,o=md)=>t._$AH=o,Rr=t=>t._$AH,Zs=t=>{t._$AR(),t._$AA.remove()}});var ct,Dr=u(()=>{Ce();$s();Xs();ct=lt(class extends Re{constructor(){super(...arguments),this.key=h}render(t,o){return this.key=t,o}update(t,[o,e]){return o!==this.key&&(Ft(t),this.key=o),e}})});var xs=u(()=>{Dr()});var Nr,De,Ir=u(()=>{Ce();$s();Xs();Nr=(t,o,e)=>{let s=new Map;for(let n=o;n<=e;n++)s.set(t[n],n);return s},De=lt(class extends Re{constructor(t){if(super(t),t.type!==ke.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,o,e){let s;e===void 0?e=o:o!==void 0&&(s=o);let n=[],r=[],i=0;for(let a of t)n[i]=s?s(a,i):i,r[i]=e(a,i),i++;return{values:r,keys:n}}render(t,o,e){return this.dt(t,o,e).values}update(t,[o,e,s]){let n=Rr(t),{values:r,keys:i}=this.dt(o,e,s);if(!Array.isArray(n))return this.ut=i,r;let a=this.ut??(this.ut=[]),d=[],c,p,m=0,f=n.length-1,x=0,S=r.length-1;for(;m<=f&&x<=S;)if(n[m]===null)m++;else if(n[f]===null)f--;else if(a[m]===i[x])d[x]=dt(n[m],r[x]),m++,x++;else if(a[f]===i[S])d[S]=dt(n[f],r[S]),f--,S--;else if(a[m]===i[S])d[S]=dt(n[m],r[S]),qt(t,d[S+1],n[m]),m++,S--;else if(a[f]===i[x])d[x]=dt(n[f],r[x]),qt(t,n[m],n[f]),f--,x++;else if(c===void 0&&(c=Nr(i,x,S),p=Nr(a,m,f)),c.has(a[m]))if(c.has(a[f])){let k=p.get(i[x]),H=k!==void 0?n[k]:null;if(H===null){let He=qt(t,n[m]);dt(He,r[x]),d[x]=He}else d[x]=dt(H,r[x]),qt(t,n[m],H),n[k]=null;x++}else Zs(n[f]),f--;else Zs(n[m]),m++;for(;x<=S;){let k=qt(t,d[S+1]);dt(k,r[x]),d[x++]=k}for(;m<=f;){let k=n[m++];k!==null&&Zs(k)}return this.ut=i,Ft(t,d),X}})});var zt=u(()=>{Ir()});function Pr(){return document.querySelector("home-assistant")?.hass}var Lr=u(()=>{"use strict"});function E(t,o){let e=o;return(s=Pr())=>e[s?.locale.language.split("-")[0]??"en"]??t}var V=u(()=>{"use strict";Lr()});var A,K=u(()=>{"use strict";V();A=E({titleField:"Title",loading:"Loading\u2026",badTitle:"The title must be text.",dimension:{warmth:"Warmth",joy:"Joy",withdrawal:"Withdrawal",tension:"Tension"},colour:{green:"Green lamp",amber:"Amber lamp",grey:"Grey lamp"},connection:"Connection",outOfTen:t=>`${t} out of 10`,tooLittle:"Too little heard",unheard:"Not listened to",listened:t=>`Listened to for about ${t} of the week`,alwaysListened:"Listened to for nearly all of the week",hardlyListened:"Little or none of the week was listened to",mode:{full:"Full",safety_only:"Safety only",off:"Off"},hours:{start:"From",end:"Until",save:"Save"},earlierWeek:"Earlier week",laterWeek:"Later week",noSentinel:"There is no sentinel yet.",addSentinel:"Add a sentinel",status:{connecting:"Connecting\u2026",unreachable:"HomeSense cannot be reached. It may still be listening.",paused:"Listening is paused until someone resumes it",pausedUntil:t=>`Listening is paused until ${t}`,exceptForHelp:t=>`${t}. The microphones stay on for calls for help.`,starting:"HomeSense is starting",noBroker:"The microphones cannot be reached"},failure:{invalid:"That was not accepted.",not_allowed:"That is not yours to see or do.",not_found:"That could not be found.",conflict:"That cannot be done just now.",person_not_free:"That person has a login of their own.",person_without_login:"That person has no login to Home Assistant.",entity_not_readable:"That entity is gone, or is not yours to see.",camera_without_room:"That camera is not in the area of a room with a sentinel.",other:"That did not work. Please try again."}},{el:{titleField:"\u03A4\u03AF\u03C4\u03BB\u03BF\u03C2",loading:"\u03A6\u03CC\u03C1\u03C4\u03C9\u03C3\u03B7\u2026",badTitle:"\u039F \u03C4\u03AF\u03C4\u03BB\u03BF\u03C2 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03B5\u03AF\u03BC\u03B5\u03BD\u03BF.",dimension:{warmth:"\u0396\u03B5\u03C3\u03C4\u03B1\u03C3\u03B9\u03AC",joy:"\u03A7\u03B1\u03C1\u03AC",withdrawal:"\u0391\u03C0\u03CC\u03C3\u03C5\u03C1\u03C3\u03B7",tension:"\u0388\u03BD\u03C4\u03B1\u03C3\u03B7"},colour:{green:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03B7 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1",amber:"\u03A0\u03BF\u03C1\u03C4\u03BF\u03BA\u03B1\u03BB\u03AF \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1",grey:"\u0393\u03BA\u03C1\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1"},connection:"\u03A3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5\u03C4\u03B1\u03BE\u03CD \u03BC\u03B1\u03C2",outOfTen:t=>`${t} \u03C3\u03C4\u03B1 10`,tooLittle:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BB\u03AF\u03B3\u03B1",unheard:"\u03A7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",listened:t=>`\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C3\u03C4\u03BF ${t} \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2`,alwaysListened:"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03C7\u03B5\u03B4\u03CC\u03BD \u03CC\u03BB\u03B7 \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",hardlyListened:"\u0395\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B7 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",mode:{full:"\u03A0\u03BB\u03AE\u03C1\u03B7\u03C2",safety_only:"\u039C\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1",off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE"},hours:{start:"\u0391\u03C0\u03CC",end:"\u0388\u03C9\u03C2",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7"},earlierWeek:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",laterWeek:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",noSentinel:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC\u03C2.",addSentinel:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03CD",status:{connecting:"\u03A3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7\u2026",unreachable:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03BD \u03B1\u03C0\u03B1\u03BD\u03C4\u03AC. \u038A\u03C3\u03C9\u03C2 \u03B5\u03BE\u03B1\u03BA\u03BF\u03BB\u03BF\u03C5\u03B8\u03B5\u03AF \u03BD\u03B1 \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9.",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03B5\u03C7\u03AF\u03C3\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",pausedUntil:t=>`\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03AD\u03C9\u03C2 ${t}`,exceptForHelp:t=>`${t}. \u03A4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1 \u03BC\u03AD\u03BD\u03BF\u03C5\u03BD \u03B1\u03BD\u03BF\u03B9\u03C7\u03C4\u03AC \u03B3\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2.`,starting:"\u03A4\u03BF HomeSense \u03BE\u03B5\u03BA\u03B9\u03BD\u03AC",noBroker:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1"},failure:{invalid:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03B4\u03B5\u03BA\u03C4\u03CC.",not_allowed:"\u0394\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C4\u03BF \u03B4\u03B5\u03AF\u03C4\u03B5 \u03AE \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03C4\u03B5 \u03B5\u03C3\u03B5\u03AF\u03C2.",not_found:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03B2\u03C1\u03AD\u03B8\u03B7\u03BA\u03B5.",conflict:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03C4\u03CE\u03C1\u03B1.",person_not_free:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF \u03AD\u03C7\u03B5\u03B9 \u03B4\u03B9\u03BA\u03CC \u03C4\u03BF\u03C5 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC.",person_without_login:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC \u03C3\u03C4\u03BF Home Assistant.",entity_not_readable:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03BF\u03BD\u03C4\u03CC\u03C4\u03B7\u03C4\u03B1 \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03AE \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C4\u03B7 \u03B4\u03B5\u03AF\u03C4\u03B5.",camera_without_room:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B1 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03B7\u03BD \u03C0\u03B5\u03C1\u03B9\u03BF\u03C7\u03AE \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03BC\u03B5 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC.",other:"\u039A\u03AC\u03C4\u03B9 \u03B4\u03B5\u03BD \u03C0\u03AE\u03B3\u03B5 \u03BA\u03B1\u03BB\u03AC. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC."}}})});var eo,ht,on=u(()=>{"use strict";y();T();K();eo="homesense-card-editor",ht=class extends Me{constructor(){super(...arguments);this.residents=[];this.asked=!1;this.changed=e=>{let s={config:e.detail.value};this.dispatchEvent(new CustomEvent("config-changed",{detail:s,bubbles:!0,composed:!0}))}}setConfig(e){this.config=e}updated(){this.asked||!this.hass||!this.kind?.fields||(this.asked=!0,this.hass.connection.sendMessagePromise({type:"homesense/residents/list"}).then(({residents:e})=>this.residents=e,()=>{}))}render(){if(!this.hass)return h;let e={name:"title",label:A(this.hass).titleField,selector:{text:{}}};return l`<ha-form
      .hass=${this.hass}
      .data=${this.config}
      .schema=${[e,...this.kind?.fields?.(this.hass,this.residents)??[]]}
      .computeLabel=${s=>s.label}
      @value-changed=${this.changed}
    ></ha-form>`}};g([_({attribute:!1})],ht.prototype,"hass",2),g([_({attribute:!1})],ht.prototype,"kind",2),g([w()],ht.prototype,"config",2),g([w()],ht.prototype,"residents",2)});var to,Wr=u(()=>{"use strict";to=class{constructor(o){this.host=o;this.attempt=0;this.subscribe=()=>{this.giveUp();let o=this.attempt,e=s=>{o===this.attempt&&this.show(s.state)};this.connection?.subscribeMessage(e,{type:"homesense/subscribe"},{resubscribe:!1}).then(s=>{o===this.attempt?this.unsubscribe=s:s().catch(()=>{})},()=>{o===this.attempt&&(this.show(null),this.retry=window.setTimeout(this.subscribe,3e3))})};this.lose=()=>{this.unsubscribe=void 0,this.giveUp(),this.show(null)};o.addController(this)}hostConnected(){this.hostUpdate()}hostUpdate(){let o=this.host.hass?.connection;!o||o===this.connection||!this.host.isConnected||(this.hostDisconnected(),this.connection=o,o.addEventListener("ready",this.subscribe),o.addEventListener("disconnected",this.lose),this.subscribe())}hostDisconnected(){this.giveUp(),this.connection?.removeEventListener("ready",this.subscribe),this.connection?.removeEventListener("disconnected",this.lose),this.connection=void 0}giveUp(){this.attempt+=1,window.clearTimeout(this.retry),this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0}show(o){this.host.household=o}}});var pd,v,D=u(()=>{"use strict";y();pd={back:"m14.5 6-6 6 6 6",forward:"m9.5 6 6 6-6 6",tick:"m5 12.5 4.5 4.5L19 7.5",microphone:"M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",muted:"M9 6a3 3 0 0 1 6 0v4M9 9v2a3 3 0 0 0 5 2.2M5.5 11a6.5 6.5 0 0 0 11 4.7M18.5 11v1M12 17.5V21M3.5 3.5l17 17",shield:"M12 3 5 6v5.5c0 4.3 2.8 7.8 7 9.5 4.2-1.7 7-5.2 7-9.5V6z",warning:"M12 3.5 21.5 20h-19zM12 10v4m0 3v.1",clock:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5V12l3 2",pause:"M9 6v12m6-12v12",play:"M8.5 6v12l10-6z",print:"M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",save:"M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M5 20h14",phone:"M5 4h4l1.5 4.5-2.2 1.7a12 12 0 0 0 5.5 5.5l1.7-2.2L20 15v4a1 1 0 0 1-1 1A15.5 15.5 0 0 1 4 5a1 1 0 0 1 1-1z",message:"M4 5h16v11H9l-5 4z",dash:"M6 12h12",question:"M8.5 8.5a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.2-1.7 2.6m0 4.3v.1",plus:"M12 5v14M5 12h14",up:"m6 14.5 6-6 6 6",eye:"M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",lock:"M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3"},v=t=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${pd[t]} /></svg>`});function ud(t,o){return["connection","config","entities","locale","themes"].some(e=>t?.[e]!==o?.[e])}function N(t,o){return customElements.get(t)?!1:(customElements.define(t,o),!0)}var Q,ae=u(()=>{"use strict";y();T();D();K();Q=class extends Me{shouldUpdate(){return!!this.hass}willUpdate(o){o.has("hass")&&this.toggleAttribute("dark",this.hass.themes.darkMode)}act(o,e){this.failure=void 0,this.hass.connection.sendMessagePromise(o).then(s=>{e?.(s),this.requestUpdate()},s=>{this.failure=s})}focusOn(o){this.requestUpdate(),this.updateComplete.then(()=>this.renderRoot.querySelector(o)?.focus())}pending(o){return o?this.trouble(o):l`<small>${A(this.hass).loading}</small>`}trouble(o=this.failure){if(!o)return h;let e=A(this.hass).failure,s=e[o.code??""]??e.other;return l`<p class="notice warn" role="alert">
      ${v("warning")}<span>${s} <span lang="en">${o.translation_placeholders?.detail}</span></span>
    </p>`}};g([_({attribute:!1,hasChanged:ud})],Q.prototype,"hass",2),g([_({attribute:!1})],Q.prototype,"household",2),g([w()],Q.prototype,"failure",2)});function z(t,o,e){return new Date(t).toLocaleDateString(o.locale.language,{...e,timeZone:"UTC"})}function ce(t,o){return new Date(Date.parse(t)+o*864e5).toISOString().slice(0,10)}function Qe(t,o,e){let s={day:"numeric",month:"short",year:e,timeZone:"UTC"};return new Intl.DateTimeFormat(o.locale.language,s).formatRange(new Date(t.first_day),new Date(t.last_day))}function nn(t,o,e){let{language:s,time_format:n}=o.locale,r=n==="24"?"h23":n==="12"?"h12":void 0;return t.toLocaleString(n==="system"?void 0:s,{hour:"numeric",hourCycle:r,...e})}function L(t,o){let e=o.locale.time_zone==="server"?o.config.time_zone:void 0,s=r=>r.toLocaleDateString("en",{timeZone:e}),n=new Date(t);return nn(n,o,{...s(n)===s(new Date)?{}:{weekday:"short",day:"numeric",month:"short"},minute:"2-digit",timeZone:e})}function mt(t){return Date.parse(`${t.slice(0,19)}Z`)}function he(t,o){return nn(new Date(mt(t)),o,{hour:"2-digit",minute:"2-digit",timeZone:"UTC"})}function Ne(t,o=new Date){return o.toLocaleString("sv",{timeZone:t.config.time_zone}).replace(" ","T")}function ks(t,o){let e=t.slice(0,10),s=(Date.parse(e)-Date.parse(Ne(o).slice(0,10)))/864e5;if(Math.abs(s)<=1)return new Intl.RelativeTimeFormat(o.locale.language,{numeric:"auto"}).format(s,"day");let n=Math.abs(s)>180?"numeric":void 0;return z(e,o,{weekday:"short",day:"numeric",month:"short",year:n})}function Bt(t){let o=e=>String(Math.floor(e)%60).padStart(2,"0");return`${t>=3600?`${Math.floor(t/3600)}:`:""}${o(t/60)}:${o(t)}`}function Et(t,o){let e=nn(new Date(Date.UTC(2001,0,1,t)),o,{timeZone:"UTC"});return/^\d+$/.test(e)?`${e.padStart(2,"0")}:00`:e}function _e(t,o,e){return t.toLocaleString(e.locale.language,{style:"unit",unit:o,unitDisplay:"long"})}function so(t,o){return t%60?_e(t,"minute",o):_e(t/60,"hour",o)}var me,R=u(()=>{"use strict";me=(t,o)=>`${ks(t,o)}, ${he(t,o)}`});function fe(t,o){let e=A(o).status;if(t===void 0)return{kind:"connecting",icon:"clock",text:e.connecting};if(t===null)return{kind:"unreachable",icon:"warning",text:e.unreachable};let{paused:s,until:n}=t.pause;if(s){let r=n?e.pausedUntil(L(n,o)):e.paused;return t.safety_pause?.listening?{kind:"paused",icon:"shield",text:e.exceptForHelp(r)}:{kind:"paused",icon:"muted",text:r}}return t.ready?t.broker?void 0:{kind:"no-broker",icon:"warning",text:e.noBroker}:{kind:"starting",icon:"clock",text:e.starting}}var Ot=u(()=>{"use strict";R();K()});var P,pe=u(()=>{"use strict";y();T();on();Wr();D();ae();Ot();K();P=class extends Q{constructor(){super(),new to(this)}static getConfigElement(){return Object.assign(document.createElement(eo),{kind:this.kind})}static getStubConfig(){return{}}get kind(){return this.constructor.kind}setConfig(o){if(!["undefined","string"].includes(typeof o.title))throw new Error(A(this.hass).badTitle);this.config=o}getCardSize(){return this.kind.size}getGridOptions(){return{columns:12,min_columns:this.kind.minColumns,rows:"auto"}}absent(){let o=fe(this.household,this.hass);return o&&l`<p class="notice" role="status">${v(o.icon)}${o.text}</p>`}render(){let{household:o}=this,e=this.config?.title??this.kind.words(this.hass).title;return l`<ha-card>
      <div class="header">
        ${e?l`<h2>${e}</h2>`:h} ${o?this.corner?.(o):h}
      </div>
      ${o?this.body(o):this.absent()}
    </ha-card>`}};g([w()],P.prototype,"config",2)});var Ie,jr=u(()=>{Ce();$s();Xs();Ie=lt(class extends Re{constructor(t){if(super(t),t.type!==ke.PROPERTY&&t.type!==ke.ATTRIBUTE&&t.type!==ke.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Mr(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[o]){if(o===X||o===h)return o;let e=t.element,s=t.name;if(t.type===ke.PROPERTY){if(o===e[s])return X}else if(t.type===ke.BOOLEAN_ATTRIBUTE){if(!!o===e.hasAttribute(s))return X}else if(t.type===ke.ATTRIBUTE&&e.getAttribute(s)===o+"")return X;return Ft(t),o}})});var _s=u(()=>{jr()});function Vt({name:t,help:o},e,s,n){let r=A(s).hours,i=W(c=>{n({start:c("start"),end:c("end")})}),a=c=>l`<label class="field">${r[c]}<input name=${c} type="time" required value=${e?.[c]} /></label>`,d=e&&ct(e.start+e.end,[a("start"),a("end")]);return l`${G(t,o,!!e,c=>{n(c?gd:null)})}
  ${d&&l`<form class="wrap" aria-label=${t} @submit=${i}>${d}<button>${r.save}</button></form>`}`}var Ur,we,q,Pe,G,W,Ht,gd,pt,C=u(()=>{"use strict";y();xs();_s();D();K();Ur=({label:t,go:o},e)=>l`<button class="round" aria-label=${t} aria-disabled=${!o} @click=${o}>${v(e)}</button>`,we=(t,o,e)=>l`<div class="pager">
    ${Ur(o,"back")}<span class="span" aria-live="polite">${t}</span>${Ur(e,"forward")}
  </div>`,q=(t,o,e)=>l`<button type="button" class="chip" aria-pressed=${o} @click=${e}>${t}</button>`,Pe=(t,o,e,s)=>l`<div class="segments" role="group" aria-label=${t}>
    ${o.map(([n,r])=>q(r,n===e,()=>{s(n)}))}
  </div>`,G=(t,o,e,s)=>l`<label class="row">
    <span class="grow"><b>${t}</b>${o?l`<small>${o}</small>`:h}</span>
    <input
      type="checkbox"
      role="switch"
      aria-label=${t}
      aria-description=${o||h}
      .checked=${Ie(e)}
      @change=${n=>{n.target.checked=e,s(!e)}}
    />
  </label>`,W=t=>o=>{o.preventDefault();let e=o.target;t(s=>e.elements.namedItem(s)?.value.trim()??"",e)},Ht=(t,o="")=>l`<label class="field"
    >${t}<input name="name" required maxlength="60" autocomplete="off" value=${o}
  /></label>`,gd={start:"22:00",end:"07:00"};pt=t=>t.user?.is_admin?l`<a href="/config/integrations/integration/homesense">${A(t).addSentinel}</a>`:h});var fd,b,I=u(()=>{"use strict";fd=["invalid","not_allowed","not_found"],b=class{constructor(o,e,s={}){this.host=o;this.question=e;this.options=s;this.attempt=0;this.refresh=()=>{window.clearTimeout(this.timer);let o=this.attempt+=1,e=this.asked?this.question():void 0;e&&this.host.hass?.connection.sendMessagePromise(e).then(s=>{o===this.attempt&&this.take(s)},s=>{o===this.attempt&&this.take(void 0,s)})};o.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let o=this.host.household&&this.host.isConnected?this.question():void 0,e=o&&JSON.stringify([o,this.options.after?.()]);e!==this.asked&&(this.asked=e,this.refresh())}hostDisconnected(){this.asked=void 0,this.refresh()}take(o,e){window.clearTimeout(this.timer),this.attempt+=1,[this.answer,this.failure]=[o,e];let s=e&&!fd.includes(e.code??"")?1e4:1e3*(this.options.fresh?.(o)??0);s&&(this.timer=window.setTimeout(this.refresh,s)),this.host.requestUpdate()}}});var qr,Fr=u(()=>{"use strict";y();qr=$`
  button,
  input,
  select {
    margin: 0;
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 4px 16px;
    border: 1px solid var(--rule);
    border-radius: 20px;
    background: none;
    font-weight: 500;
    line-height: 1.2;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:hover {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button[aria-disabled="true"] {
    background: none;
    opacity: 0.3;
    cursor: default;
  }
  .primary,
  .chip[aria-pressed="true"] {
    border-color: transparent;
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .danger {
    border-color: currentColor;
    color: var(--danger);
  }
  .round {
    width: 40px;
    padding: 0;
    border: 0;
  }
  .pager {
    display: flex;
    align-items: center;
    margin: 0 -10px 0 auto;
    color: var(--soft);
    white-space: nowrap;
  }
  .chip {
    min-height: 36px;
    padding: 2px 14px;
  }
  .segments {
    display: inline-flex;
    border-radius: 18px;
    background: var(--wash);
  }
  .segments .chip {
    flex: auto;
    padding: 2px 12px;
    border: 0;
    overflow-wrap: normal;
  }
  .field {
    display: flex;
    flex: 1 1 130px;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    color: var(--soft);
  }
  .field input,
  select {
    max-width: 100%;
    height: 40px;
    padding: 0 10px;
    border: 1px solid var(--soft);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font-size: 16px; /* Any smaller, and iOS zooms in. */
  }
  form.wrap {
    align-items: flex-end;
  }
  [role="switch"] {
    flex: none;
    width: 46px;
    height: 28px;
    border: 2px solid var(--soft);
    border-radius: 14px;
    background: radial-gradient(circle, var(--soft) 7px, transparent 8px) 0 0 / 24px 24px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  [role="switch"]:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 9px, transparent 10px) 100% 0 / 24px 24px no-repeat
      var(--accent);
  }
  summary {
    padding: 9px 0;
    color: var(--accent);
    font-weight: 500;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    [role="switch"] {
      appearance: auto;
    }
    .chip[aria-pressed="true"] {
      border: 3px solid;
    }
  }
`});var j,wd,O,Y=u(()=>{"use strict";y();Fr();j=$`
  :host {
    height: 100%;
    --ink: var(--primary-text-color);
    --soft: var(--secondary-text-color);
    --paper: var(--card-background-color);
    --rule: var(--divider-color);
    --wash: rgba(127, 127, 127, 0.09);
    --hatch: repeating-linear-gradient(135deg, rgba(127, 127, 127, 0.36) 0 1px, transparent 1px 5px);
    --green: #12805c;
    --on-green: #fff;
    --amber: #ffb52e;
    --amber-edge: #c97f00;
    --accent: #2b6699;
    --on-accent: #fff;
    --tint: rgba(70, 140, 200, 0.12);
    --danger: #b3261e;
    --glow: 22%;
  }
  :host([dark]) {
    color-scheme: dark;
    --green: #3ecf8e;
    --on-green: #06281a;
    --amber-edge: var(--amber);
    --accent: #8cc2ee;
    --on-accent: #0b2438;
    --danger: #ffaaa3;
    --glow: 38%;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    gap: 16px;
    height: 100%;
    padding: 14px 20px 20px;
    container-type: inline-size;
    color: var(--ink);
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
  }
  .header:first-child {
    margin-bottom: -4px;
  }
  h2 {
    padding: 7px 0;
    font-size: 1.4rem;
    font-weight: 500;
    line-height: 1.3;
  }
`,wd=$`
  :host {
    display: block;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  figure {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h3 {
    font-size: 1.1rem;
    font-weight: 500;
  }
  h4,
  b {
    font-size: 1rem;
    font-weight: 500;
  }
  small,
  .soft {
    color: var(--soft);
  }
  small {
    display: block;
    font-size: 0.92rem;
  }
  a {
    color: var(--accent);
  }
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  .row,
  .wrap {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .wrap {
    flex-wrap: wrap;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .ruled {
    padding-top: 16px;
    border-top: 1px solid var(--rule);
  }
  .notice,
  .panel {
    padding: 12px 16px;
    border-radius: 14px;
    background: var(--wash);
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .warn {
    background: rgba(255, 181, 46, 0.18);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    color: var(--soft);
    font-size: 0.86rem;
  }
  .key span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .key i {
    width: 14px;
    height: 14px;
    border-radius: 3px;
  }
  .gap {
    background: var(--hatch);
  }
  progress {
    width: 100%;
    height: 8px;
    overflow: hidden;
    border: 0;
    border-radius: 4px;
    background: var(--rule);
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--accent);
  }
  ::-moz-progress-bar {
    background: var(--accent);
  }
`,O=[wd,qr]});var zr,rn,Br,oo,no,Ss=u(()=>{"use strict";zr=["off","suggest","act"],rn=["lux","temperature","noise"],Br=["calm","upbeat"],oo=["heart_rate","variability","stress"],no=t=>t?.ambience});var Vr,Gr,an=u(()=>{"use strict";y();Vr=$`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 12px 40px;
    align-items: start;
  }
  .private {
    gap: 6px;
  }
`,Gr=$`
  [tabindex="-1"]:focus-visible {
    outline: none;
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px 12px;
  }
  .room {
    gap: 10px;
    padding-top: 14px;
  }
  .round-up {
    margin-top: 6px;
  }
  .folds {
    display: flex;
    flex-wrap: wrap;
    gap: 0 24px;
    margin: -6px 0;
  }
  .folds > [open] {
    width: 100%;
    padding-bottom: 8px;
  }
  .pick {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
  }
  .pick span {
    flex: 1 1 100px;
  }
  .pick select {
    flex: 2 1 200px;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .named {
    flex-basis: 150px;
  }
  .nudge {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
    padding: 12px 14px;
    border-radius: 14px;
    background: var(--wash);
  }
  .nudge:is([data-state="active"], [data-state="suggested"]) {
    background: var(--tint);
  }
  .badge {
    display: grid;
    place-items: center;
    align-self: flex-start;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--paper);
    color: var(--soft);
  }
  [data-state="active"] .badge {
    background: var(--accent);
    color: var(--on-accent);
  }
  [data-state="suggested"] .badge {
    color: var(--accent);
  }
  .what {
    flex: 1 1 150px;
    min-width: 0;
  }
  .replies {
    gap: 6px;
    margin-left: auto;
  }
  .thumb {
    color: var(--soft);
  }
  .thumb[aria-pressed="true"] {
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .nudge .why {
    flex-basis: 100%;
    margin: -10px 0 -6px 52px;
  }
  .why[open] {
    padding-bottom: 6px;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 4px 12px;
    margin: 0;
  }
  dt {
    color: var(--soft);
  }
  dd {
    margin: 0;
  }
  .leaning {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .scale {
    position: relative;
    flex: none;
    width: 48px;
    height: 6px;
    border-radius: 3px;
    background: var(--rule);
  }
  .scale i {
    position: absolute;
    width: max(3px, var(--by) * 50%);
    height: 100%;
  }
  .for {
    left: 50%;
    border-radius: 0 3px 3px 0;
    background: var(--accent);
  }
  .against {
    right: 50%;
    border-radius: 3px 0 0 3px;
    background: var(--amber-edge);
  }
  .media {
    max-height: 240px;
    padding: 4px;
    overflow-y: auto;
    border-radius: 10px;
    background: var(--paper);
  }
  .media button {
    justify-content: flex-start;
    width: 100%;
    padding: 4px 10px;
    border: 0;
    border-radius: 8px;
    font-weight: 400;
    text-align: start;
  }
  .media small {
    padding: 10px;
  }
  @media (forced-colors: active) {
    .thumb[aria-pressed="true"] {
      border: 3px solid;
    }
  }
`});var Yr,Kr=u(()=>{"use strict";Yr={nudge:{warm:"\u0398\u03B5\u03C1\u03BC\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2",cool:"\u03A8\u03C5\u03C7\u03C1\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2",dim:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2",bright:"\u0394\u03C5\u03BD\u03B1\u03C4\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2",calm:"\u0389\u03C1\u03B5\u03BC\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",upbeat:"\u039A\u03B5\u03C6\u03AC\u03C4\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",quieter:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03CC\u03C4\u03B5\u03C1\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",warmer:"\u0388\u03BD\u03B1\u03BD \u03B2\u03B1\u03B8\u03BC\u03CC \u03C0\u03B9\u03BF \u03B6\u03B5\u03C3\u03C4\u03AC",cooler:"\u0388\u03BD\u03B1\u03BD \u03B2\u03B1\u03B8\u03BC\u03CC \u03C0\u03B9\u03BF \u03B4\u03C1\u03BF\u03C3\u03B5\u03C1\u03AC",breeze:"\u039B\u03AF\u03B3\u03BF \u03B1\u03B5\u03C1\u03AC\u03BA\u03B9"},state:{suggested:"\u03A0\u03C1\u03CC\u03C4\u03B1\u03C3\u03B7",lapsed:"\u0394\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5",active:"\u03A3\u03B5 \u03B9\u03C3\u03C7\u03CD",ended:"\u0388\u03BB\u03B7\u03BE\u03B5"},action:{wait:"\u03A3\u03B5 \u03B1\u03BD\u03B1\u03BC\u03BF\u03BD\u03AE.",abstain:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE."},context:{dark:"\u038C\u03C4\u03B1\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03BA\u03BF\u03C4\u03AC\u03B4\u03B9",glare:"\u038C\u03C4\u03B1\u03BD \u03C4\u03BF \u03C6\u03C9\u03C2 \u03B8\u03B1\u03BC\u03C0\u03CE\u03BD\u03B5\u03B9",hot:"\u038C\u03C4\u03B1\u03BD \u03BA\u03AC\u03BD\u03B5\u03B9 \u03B6\u03AD\u03C3\u03C4\u03B7",cold:"\u038C\u03C4\u03B1\u03BD \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BA\u03C1\u03CD\u03BF",noise:"\u038C\u03C4\u03B1\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B8\u03CC\u03C1\u03C5\u03B2\u03BF",late:"\u0391\u03C1\u03B3\u03AC \u03C4\u03BF \u03B2\u03C1\u03AC\u03B4\u03C5",morning:"\u03A4\u03BF \u03C0\u03C1\u03C9\u03AF",cooking:"\u03A3\u03C4\u03BF \u03BC\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",media:"\u039C\u03B5 \u03C4\u03B1\u03B9\u03BD\u03AF\u03B1 \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE",tension:"\u038C\u03C4\u03B1\u03BD \u03B7 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03AD\u03C7\u03B5\u03B9 \u03AD\u03BD\u03C4\u03B1\u03C3\u03B7",joy:"\u038C\u03C4\u03B1\u03BD \u03B7 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03AD\u03C7\u03B5\u03B9 \u03BA\u03AD\u03C6\u03B9",stress:"\u038C\u03C4\u03B1\u03BD \u03B7 \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE \u03BC\u03BF\u03C5 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03AF\u03C7\u03BD\u03B5\u03B9 \u03AC\u03B3\u03C7\u03BF\u03C2"},cue:{dark:"\u0389\u03C4\u03B1\u03BD \u03C0\u03B9\u03BF \u03C3\u03BA\u03BF\u03C4\u03B5\u03B9\u03BD\u03AC \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",glare:"\u0395\u03AF\u03C7\u03B5 \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2 \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",hot:"\u0388\u03BA\u03B1\u03BD\u03B5 \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B7 \u03B6\u03AD\u03C3\u03C4\u03B7 \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",cold:"\u0388\u03BA\u03B1\u03BD\u03B5 \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF \u03BA\u03C1\u03CD\u03BF \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",noise:"\u0395\u03AF\u03C7\u03B5 \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF \u03B8\u03CC\u03C1\u03C5\u03B2\u03BF \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",late:"\u0389\u03C4\u03B1\u03BD \u03B1\u03C1\u03B3\u03AC.",morning:"\u0389\u03C4\u03B1\u03BD \u03C0\u03C1\u03C9\u03AF.",cooking:"\u0391\u03BA\u03BF\u03C5\u03B3\u03CC\u03C4\u03B1\u03BD \u03BC\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1.",media:"\u039A\u03AC\u03C4\u03B9 \u03AD\u03C0\u03B1\u03B9\u03B6\u03B5.",tension:"\u0397 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03AE \u03C3\u03B1\u03C2 \u03B1\u03BA\u03BF\u03C5\u03B3\u03CC\u03C4\u03B1\u03BD \u03C4\u03B5\u03C4\u03B1\u03BC\u03AD\u03BD\u03B7.",joy:"\u0397 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03AE \u03C3\u03B1\u03C2 \u03B1\u03BA\u03BF\u03C5\u03B3\u03CC\u03C4\u03B1\u03BD \u03BA\u03B5\u03C6\u03AC\u03C4\u03B7.",stress:"\u0397 \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE \u03C3\u03B1\u03C2 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B1\u03C0\u03B5\u03AF\u03C7\u03B5 \u03B1\u03C0\u03CC \u03C4\u03B1 \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03B1 \u03C3\u03B1\u03C2.",liked:"\u03A6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03C0\u03C9\u03C2 \u03AD\u03C7\u03B5\u03C4\u03B5 \u03BC\u03B9\u03B1 \u03C0\u03C1\u03BF\u03C4\u03AF\u03BC\u03B7\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03C4\u03AD\u03C4\u03BF\u03B9\u03B5\u03C2 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2.",disliked:"\u03A6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03C0\u03C9\u03C2 \u03B4\u03B5\u03BD \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03B5 \u03C4\u03AD\u03C4\u03BF\u03B9\u03B5\u03C2 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2.",by_hand:"\u039A\u03AC\u03C4\u03B9 \u03C1\u03C5\u03B8\u03BC\u03AF\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BC\u03B5 \u03C4\u03BF \u03C7\u03AD\u03C1\u03B9.",missing:"\u039A\u03AC\u03C0\u03BF\u03B9\u03B1 \u03BC\u03AD\u03C4\u03C1\u03B7\u03C3\u03B7 \u03AD\u03BB\u03B5\u03B9\u03C0\u03B5 \u03AE \u03AE\u03C4\u03B1\u03BD \u03C0\u03B1\u03BB\u03B9\u03AC."},plan:{comfort:"\u0386\u03BD\u03B5\u03C3\u03B7",clarify:"\u039A\u03B1\u03B8\u03B1\u03C1\u03AE \u03BC\u03B1\u03C4\u03B9\u03AC",encourage:"\u0395\u03BD\u03B8\u03AC\u03C1\u03C1\u03C5\u03BD\u03C3\u03B7",slow_down:"\u03A0\u03B9\u03BF \u03B1\u03C1\u03B3\u03CC\u03C2 \u03C1\u03C5\u03B8\u03BC\u03CC\u03C2",reassure:"\u039A\u03B1\u03B8\u03B7\u03C3\u03CD\u03C7\u03B1\u03C3\u03B7",celebrate:"\u0393\u03B9\u03BF\u03C1\u03C4\u03AE"},policy:{default:"\u0397 \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03B7 \u03BB\u03CD\u03C3\u03B7, \u03B1\u03C6\u03BF\u03CD \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03BA\u03AC\u03C4\u03B9.",preferred:"\u038C,\u03C4\u03B9 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03B9\u03B8\u03B1\u03BD\u03CC\u03C4\u03B5\u03C1\u03BF \u03BD\u03B1 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9.",trying:"\u039C\u03B9\u03B1 \u03B4\u03BF\u03BA\u03B9\u03BC\u03AE, \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B1\u03BD \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9.",forming:"\u038A\u03C3\u03C9\u03C2 \u03C0\u03B5\u03C1\u03AC\u03C3\u03B5\u03B9 \u03B1\u03C0\u03CC \u03BC\u03CC\u03BD\u03BF \u03C4\u03BF\u03C5.",taking_effect:"\u0397 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03B1\u03BD\u03B5\u03AF \u03B1\u03BA\u03CC\u03BC\u03B7.",poor_evidence:"\u0394\u03B5\u03BD \u03BE\u03AD\u03C1\u03B5\u03B9 \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC \u03BA\u03B1\u03BB\u03AC \u03C0\u03CE\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",unsure:"\u0394\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B2\u03AD\u03B2\u03B1\u03B9\u03BF \u03CC\u03C4\u03B9 \u03BC\u03B9\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03B8\u03B1 \u03B2\u03BF\u03B7\u03B8\u03BF\u03CD\u03C3\u03B5.",all_well:"\u0394\u03B5\u03BD \u03B5\u03AF\u03B4\u03B5 \u03BA\u03AC\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF \u03BD\u03B1 \u03BA\u03AC\u03BD\u03B5\u03B9.",cues_disagree:"\u039F\u03B9 \u03B5\u03BD\u03B4\u03B5\u03AF\u03BE\u03B5\u03B9\u03C2 \u03B4\u03B9\u03B1\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD.",wishes_differ:"\u038C\u03C3\u03BF\u03B9 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B5\u03B4\u03CE \u03B8\u03AD\u03BB\u03BF\u03C5\u03BD \u03B4\u03B9\u03B1\u03C6\u03BF\u03C1\u03B5\u03C4\u03B9\u03BA\u03AC \u03C0\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1.",unwelcome:"\u039C\u03B9\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03BC\u03AC\u03BB\u03BB\u03BF\u03BD \u03B4\u03B5\u03BD \u03B8\u03B1 \u03AC\u03C1\u03B5\u03C3\u03B5.",refused_lately:"\u039C\u03B9\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03B1\u03C0\u03BF\u03C1\u03C1\u03AF\u03C6\u03B8\u03B7\u03BA\u03B5 \u03C0\u03C1\u03CC\u03C3\u03C6\u03B1\u03C4\u03B1.",set_by_hand:"\u039A\u03AC\u03C4\u03B9 \u03C1\u03C5\u03B8\u03BC\u03AF\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C0\u03C1\u03CC\u03C3\u03C6\u03B1\u03C4\u03B1 \u03BC\u03B5 \u03C4\u03BF \u03C7\u03AD\u03C1\u03B9.",no_device:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03C3\u03B5 \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03B9.",no_consent:"\u038A\u03C3\u03C9\u03C2 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03B4\u03CE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9.",daily_limit:"\u039F\u03B9 \u03C3\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03B5\u03BE\u03B1\u03BD\u03C4\u03BB\u03AE\u03B8\u03B7\u03BA\u03B1\u03BD."},held:{off:"\u0397 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE \u03AE \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03B5\u03B4\u03CE.",no_consent:"\u038A\u03C3\u03C9\u03C2 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03B4\u03CE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",stale:"\u0395\u03BA\u03B5\u03AF\u03BD\u03B7 \u03B7 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AE \u03C0\u03AD\u03C1\u03B1\u03C3\u03B5.",quiet_hours:"\u03A3\u03C4\u03B9\u03C2 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",daily_limit:"\u039F\u03B9 \u03C3\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03B5\u03BE\u03B1\u03BD\u03C4\u03BB\u03AE\u03B8\u03B7\u03BA\u03B1\u03BD.",too_soon:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03C0\u03BF\u03BB\u03CD \u03BD\u03C9\u03C1\u03AF\u03C2 \u03BC\u03B5\u03C4\u03AC \u03C4\u03B7\u03BD \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE.",set_by_hand:"\u03A4\u03BF \u03C1\u03CD\u03B8\u03BC\u03B9\u03C3\u03B5 \u03C0\u03C1\u03CC\u03C3\u03C6\u03B1\u03C4\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03AE \u03AD\u03BD\u03B1\u03C2 \u03B1\u03C5\u03C4\u03BF\u03BC\u03B1\u03C4\u03B9\u03C3\u03BC\u03CC\u03C2, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03BC\u03AD\u03BD\u03B5\u03B9 \u03C9\u03C2 \u03AD\u03C7\u03B5\u03B9.",no_device:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03BC\u03AD\u03BD\u03B7 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03B9 \u03C4\u03CE\u03C1\u03B1."},refused:{not_for_this_room:"\u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03BB\u03BB\u03BF\u03C5 \u03B5\u03AF\u03B4\u03BF\u03C5\u03C2 \u03AE \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",not_your_wearable:"\u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03BB\u03BB\u03BF\u03C5 \u03B5\u03AF\u03B4\u03BF\u03C5\u03C2 \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1\u03C2 \u03AE \u03B1\u03BD\u03AE\u03BA\u03B5\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF\u03BD."}}});var Qr,Jr=u(()=>{"use strict";Kr();Qr={...Yr,title:"\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",picker:{name:"HomeSense: \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",description:"\u039C\u03B9\u03BA\u03C1\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03B5 \u03C6\u03C9\u03C2, \u03AE\u03C7\u03BF \u03BA\u03B1\u03B9 \u03B8\u03B5\u03C1\u03BC\u03BF\u03BA\u03C1\u03B1\u03C3\u03AF\u03B1: \u03C4\u03B9 \u03AD\u03B3\u03B9\u03BD\u03B5, \u03B3\u03B9\u03B1\u03C4\u03AF, \u03BA\u03B1\u03B9 \u03C4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9."},about:"\u0388\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03AD\u03C2, \u03B1\u03C1\u03B3\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03C4\u03BF \u03C6\u03C9\u03C2, \u03C4\u03BF\u03BD \u03AE\u03C7\u03BF \u03BA\u03B1\u03B9 \u03C4\u03B7 \u03B8\u03B5\u03C1\u03BC\u03BF\u03BA\u03C1\u03B1\u03C3\u03AF\u03B1 \u03C4\u03BF\u03C5 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03C4\u03B9 \u03C3\u03B1\u03C2 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9, \u03BC\u03CC\u03BD\u03BF \u03CC\u03C3\u03BF \u03CC\u03BB\u03BF\u03B9 \u03BC\u03AD\u03C3\u03B1 \u03C4\u03BF\u03C5 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9. \u03A1\u03C5\u03B8\u03BC\u03AF\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BA\u03B1\u03B9 \u03B5\u03C0\u03B9\u03BB\u03AD\u03BE\u03C4\u03B5 \xAB\u03A0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9\xBB.",tooOld:"\u0397 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BD\u03B5\u03CC\u03C4\u03B5\u03C1\u03BF \u03C0\u03C1\u03CC\u03C3\u03B8\u03B5\u03C4\u03BF HomeSense.",paused:"\u03A3\u03C4\u03BF \u03BC\u03B5\u03C4\u03B1\u03BE\u03CD \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",seenAs:t=>`\u03A0\u03C1\u03BF\u03B2\u03BF\u03BB\u03AE \u03B3\u03B9\u03B1: ${t}`,householdView:"\u03A0\u03C1\u03BF\u03B2\u03BF\u03BB\u03AE \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD",join:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5 \u03C3\u03C4\u03B7\u03BD \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03B3\u03B9\u03B1\u03C4\u03AF \u03AD\u03B3\u03B9\u03BD\u03B5 \u03BC\u03B9\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03B3\u03B9\u03B1 \u03B5\u03C3\u03AC\u03C2.",whom:"\u0393\u03B9\u03B1 \u03C0\u03BF\u03B9\u03BF\u03BD",cancel:"\u0386\u03BA\u03C5\u03C1\u03BF",mode:{off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE",suggest:"\u03A0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9",act:"\u0395\u03BD\u03B5\u03C1\u03B3\u03B5\u03AF"},modeOf:t=>`\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1: ${t}`,modeHelp:{suggest:"\u03A0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9 \u03B5\u03B4\u03CE \u03BC\u03B9\u03BA\u03C1\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2, \u03C3\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",act:"\u039A\u03AC\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03B9\u03C2 \u03B1\u03BD\u03B1\u03B9\u03C1\u03B5\u03AF \u03BC\u03AD\u03C3\u03B1 \u03C3\u03B5 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1."},suggestsFirst:"\u03A3\u03C4\u03B7\u03BD \u03B1\u03C1\u03C7\u03AE \u03BC\u03CC\u03BD\u03BF \u03C0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9. \u0395\u03C0\u03B9\u03BB\u03AD\u03BE\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC \xAB\u0395\u03BD\u03B5\u03C1\u03B3\u03B5\u03AF\xBB \u03CC\u03C4\u03B1\u03BD \u03B8\u03B5\u03BB\u03AE\u03C3\u03B5\u03C4\u03B5.",deaf:"\u03A3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B4\u03B5\u03BD \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",noDevices:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03B5\u03AF \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B1\u03BB\u03BB\u03AC\u03BE\u03B5\u03B9 \u03BA\u03AC\u03C4\u03B9.",today:(t,o)=>`\u0391\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03AE\u03BC\u03B5\u03C1\u03B1: ${t} \u03B1\u03C0\u03CC ${o}.`,earlier:t=>`\u039D\u03C9\u03C1\u03AF\u03C4\u03B5\u03C1\u03B1 (${t})`,reply:{take:"\u039D\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9",dismiss:"\u038C\u03C7\u03B9 \u03C4\u03CE\u03C1\u03B1",up:"\u039C\u03BF\u03C5 \u03AC\u03C1\u03B5\u03C3\u03B5",down:"\u038C\u03C7\u03B9 \u03B1\u03C5\u03C4\u03CC",undo:"\u0391\u03BD\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7"},why:{title:"\u0393\u03B9\u03B1\u03C4\u03AF",conditions:t=>`\u03A4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03C4\u03CC\u03C4\u03B5: ${t}.`,plan:"\u03A3\u03BA\u03BF\u03C0\u03CC\u03C2",evidence:"\u0395\u03BD\u03B4\u03B5\u03AF\u03BE\u03B5\u03B9\u03C2",policy:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE",confidence:"\u0392\u03B5\u03B2\u03B1\u03B9\u03CC\u03C4\u03B7\u03C4\u03B1",proposer:"\u03A0\u03C1\u03CC\u03C4\u03B1\u03C3\u03B7",model:"\u03A4\u03BF\u03C5 \u03B3\u03BB\u03C9\u03C3\u03C3\u03B9\u03BA\u03BF\u03CD \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF\u03C5, \u03BC\u03B5 \u03AD\u03BB\u03B5\u03B3\u03C7\u03BF",onlyThere:"\u039C\u03CC\u03BD\u03BF \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C4\u03B1\u03BD \u03B5\u03BA\u03B5\u03AF \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03C4\u03BF\u03BD \u03BB\u03CC\u03B3\u03BF.",partial:"\u039F\u03B9 \u03BC\u03B5\u03C4\u03C1\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03BF\u03AF\u03BA\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03AD\u03C0\u03B1\u03B9\u03BE\u03B1\u03BD \u03C1\u03CC\u03BB\u03BF \u03AE \u03CC\u03C7\u03B9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03BF\u03B9 \u03B4\u03B9\u03BA\u03AD\u03C2 \u03C3\u03B1\u03C2."},setup:{title:"\u03A1\u03CD\u03B8\u03BC\u03B9\u03C3\u03B7",devices:"\u03A4\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9",devicesHelp:"\u0394\u03B5\u03BD \u03B1\u03BD\u03AC\u03B2\u03B5\u03B9 \u03BF\u03CD\u03C4\u03B5 \u03C3\u03B2\u03AE\u03BD\u03B5\u03B9 \u03C0\u03BF\u03C4\u03AD \u03C6\u03C9\u03C2, \u03BA\u03B1\u03B9 \u03C5\u03C0\u03BF\u03C7\u03C9\u03C1\u03B5\u03AF \u03C3\u03B5 \u03B1\u03BD\u03B8\u03C1\u03CE\u03C0\u03BF\u03C5\u03C2 \u03BA\u03B1\u03B9 \u03B1\u03C5\u03C4\u03BF\u03BC\u03B1\u03C4\u03B9\u03C3\u03BC\u03BF\u03CD\u03C2.",nothing:"\u0397 \u03C0\u03B5\u03C1\u03B9\u03BF\u03C7\u03AE \u03C4\u03BF\u03C5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03C9\u03C2, \u03B7\u03C7\u03B5\u03AF\u03BF, \u03B8\u03B5\u03C1\u03BC\u03BF\u03C3\u03C4\u03AC\u03C4\u03B7 \u03AE \u03B1\u03BD\u03B5\u03BC\u03B9\u03C3\u03C4\u03AE\u03C1\u03B1 \u03C3\u03C4\u03BF Home Assistant.",gone:"\u0394\u03B5\u03BD \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03C0\u03B9\u03B1 \u03C3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",noArea:"\u03A3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03C7\u03C9\u03C1\u03AF\u03C2 \u03C0\u03B5\u03C1\u03B9\u03BF\u03C7\u03AE",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7\u2026",sensors:"\u03A3\u03B5 \u03C4\u03B9 \u03B2\u03B1\u03C3\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9",sensor:{lux:"\u03A6\u03C9\u03C2",temperature:"\u0398\u03B5\u03C1\u03BC\u03BF\u03BA\u03C1\u03B1\u03C3\u03AF\u03B1",noise:"\u0398\u03CC\u03C1\u03C5\u03B2\u03BF\u03C2"},none:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1\u03C2",quiet:t=>({name:`\u038F\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2: ${t}`,help:"\u03A4\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1."}),limit:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C4\u03B7\u03BD \u03B7\u03BC\u03AD\u03C1\u03B1, \u03C4\u03BF \u03C0\u03BF\u03BB\u03CD",ollama:{name:"\u039D\u03B1 \u03C0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9 \u03C4\u03BF \u03B3\u03BB\u03C9\u03C3\u03C3\u03B9\u03BA\u03CC \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF",help:"\u0394\u03B5\u03BD \u03C0\u03B1\u03AF\u03C1\u03BD\u03B5\u03B9 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03AE \u03BF\u03BD\u03CC\u03BC\u03B1\u03C4\u03B1, \u03BA\u03B1\u03B9 \u03C0\u03B5\u03C1\u03BD\u03AC \u03C4\u03BF\u03C5\u03C2 \u03AF\u03B4\u03B9\u03BF\u03C5\u03C2 \u03B5\u03BB\u03AD\u03B3\u03C7\u03BF\u03C5\u03C2."}},sound:{calm:"\u0389\u03C1\u03B5\u03BC\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",upbeat:"\u039A\u03B5\u03C6\u03AC\u03C4\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",none:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03B5\u03AF, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C0\u03B1\u03AF\u03B6\u03B5\u03B9.",choose:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE",remove:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7",back:"\u03A0\u03AF\u03C3\u03C9",empty:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03BF\u03C5\u03BD \u03AE\u03C7\u03BF\u03B9 \u03B5\u03B4\u03CE. \u03A0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03C4\u03B5 \u03C3\u03C4\u03B1 \u03A0\u03BF\u03BB\u03C5\u03BC\u03AD\u03C3\u03B1 \u03C4\u03BF\u03C5 Home Assistant \u03AE \u03B4\u03CE\u03C3\u03C4\u03B5 \u03BC\u03B9\u03B1 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7.",address:"\u0389 \u03B7 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 \u03BC\u03B9\u03B1\u03C2 \u03C1\u03BF\u03AE\u03C2",use:"\u03A7\u03C1\u03AE\u03C3\u03B7"},mine:{title:"\u0393\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1",titleFor:t=>`\u0393\u03B9\u03B1: ${t}`,consent:{name:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE \u03C3\u03C4\u03B7\u03BD \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",help:"\u03A4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03CC\u03C0\u03BF\u03C5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03BC\u03B1\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03B1\u03C1\u03BC\u03CC\u03B6\u03B5\u03C4\u03B1\u03B9. \u0391\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE \u03BA\u03B1\u03B9 \u03C3\u03C4\u03BF\u03BD \u03B1\u03BD\u03B1\u03C3\u03C4\u03BF\u03C7\u03B1\u03C3\u03BC\u03CC, \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BC\u03B5\u03C4\u03C1\u03AC \u03BF \u03C4\u03CC\u03BD\u03BF\u03C2 \u03C4\u03C9\u03BD \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03CE\u03BD \u03BC\u03BF\u03C5."},unplaced:"\u03A3\u03C4\u03BF\u03BD \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03BF \u03AD\u03BB\u03B5\u03B3\u03C7\u03BF \u03B4\u03B5\u03BD \u03C6\u03B1\u03B9\u03BD\u03CC\u03C4\u03B1\u03BD \u03BD\u03B1 \u03B5\u03AF\u03C3\u03C4\u03B5 \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BC\u03B5 \u03B5\u03BD\u03B5\u03C1\u03B3\u03AE \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1. \u0392\u03B1\u03C3\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C3\u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2 \u03AE \u03C3\u03C4\u03BF\u03BD \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03C0\u03BF\u03C5 \u03B5\u03C0\u03B9\u03BB\u03AD\u03B3\u03B5\u03C4\u03B5 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.",guardian:t=>`${t}: \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9. \u038C\u03C3\u03B1 \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B7 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1 \u03B4\u03B5\u03BD \u03C4\u03B1 \u03B2\u03BB\u03AD\u03C0\u03B5\u03B9 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C2.`,notAgreed:t=>`${t}: \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03CC\u03C0\u03BF\u03C5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1. \u0396\u03B7\u03C4\u03AE\u03C3\u03C4\u03B5 \u03C4\u03BF \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.`,withdraw:{warning:"\u0388\u03C4\u03C3\u03B9 \u03C3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03CC\u03C3\u03B1 \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03B5\u03C3\u03AC\u03C2, \u03BA\u03B1\u03B9 \u03B7 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE\u03C2 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE\u03C2.",confirm:"\u0391\u03BD\u03AC\u03BA\u03BB\u03B7\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},reset:{name:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE \u03CC\u03C3\u03C9\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9",warning:"\u0388\u03C4\u03C3\u03B9 \u03C3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03CC\u03BB\u03B5\u03C2 \u03BF\u03B9 \u03C0\u03C1\u03BF\u03C4\u03B9\u03BC\u03AE\u03C3\u03B5\u03B9\u03C2, \u03BF\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03B5\u03B9\u03C2 \u03C4\u03B9\u03BC\u03AD\u03C2 \u03C4\u03B7\u03C2 \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE\u03C2 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE\u03C2 \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03BB\u03CC\u03B3\u03BF\u03B9 \u03C4\u03C9\u03BD \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03C9\u03BD \u03B1\u03BB\u03BB\u03B1\u03B3\u03CE\u03BD.",confirm:"\u039F\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AE \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"}},learned:{title:"\u03A4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1",help:"\u039F \u03B1\u03BD\u03C4\u03AF\u03C7\u03B5\u03B9\u03C1\u03B1\u03C2 \u03C4\u03BF \u03B4\u03B9\u03BF\u03C1\u03B8\u03CE\u03BD\u03B5\u03B9. \u03A4\u03BF \xAB\u039E\u03AD\u03BC\u03B1\u03B8\u03AD \u03C4\u03BF\xBB \u03C3\u03B2\u03AE\u03BD\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03CC,\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF \u03C5\u03C0\u03AD\u03B8\u03B5\u03C3\u03B5 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03AF\u03B4\u03B9\u03B1 \u03C0\u03B5\u03C1\u03AF\u03C3\u03C4\u03B1\u03C3\u03B7.",nothing:"\u03A4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B1\u03BA\u03CC\u03BC\u03B7. \u039C\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03B1\u03C0\u03CC \u03C4\u03BF\u03C5\u03C2 \u03B1\u03BD\u03C4\u03AF\u03C7\u03B5\u03B9\u03C1\u03AD\u03C2 \u03C3\u03B1\u03C2, \u03B1\u03C0\u03CC \u03CC\u03C3\u03B1 \u03B1\u03BD\u03B1\u03B9\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03B1\u03C0\u03CC \u03CC\u03C3\u03B1 \u03C1\u03C5\u03B8\u03BC\u03AF\u03B6\u03B5\u03C4\u03B5 \u03BC\u03B5 \u03C4\u03BF \u03C7\u03AD\u03C1\u03B9.",degree:{likes:"\u0391\u03C1\u03AD\u03C3\u03B5\u03B9",mayLike:"\u038A\u03C3\u03C9\u03C2 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9",unclear:"\u0391\u03C3\u03B1\u03C6\u03AD\u03C2",mayDislike:"\u038A\u03C3\u03C9\u03C2 \u03B4\u03B5\u03BD \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9",dislikes:"\u0394\u03B5\u03BD \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9"},maturity:{provisional:"\u03C5\u03C0\u03CC\u03B8\u03B5\u03C3\u03B7 \u03B1\u03BA\u03CC\u03BC\u03B7",learned:"\u03C4\u03BF \u03AD\u03BC\u03B1\u03B8\u03B5",stated:"\u03C4\u03BF \u03B5\u03AF\u03C0\u03B1\u03C4\u03B5 \u03B5\u03C3\u03B5\u03AF\u03C2"},like:"\u039C\u03BF\u03C5 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9",dislike:"\u03A0\u03BF\u03C4\u03AD \u03B1\u03C5\u03C4\u03CC",unlearn:"\u039E\u03AD\u03BC\u03B1\u03B8\u03AD \u03C4\u03BF",tell:"\u03A0\u03B5\u03AF\u03C4\u03B5 \u03C4\u03BF\u03C5 \u03BC\u03B9\u03B1 \u03B5\u03C0\u03B9\u03B8\u03C5\u03BC\u03AF\u03B1",atFirst:"\u03A4\u03B9 \u03B4\u03BF\u03BA\u03B9\u03BC\u03AC\u03B6\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03B1\u03C1\u03C7\u03AE",when:"\u03A0\u03B5\u03C1\u03AF\u03C3\u03C4\u03B1\u03C3\u03B7",what:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE"},wearable:{title:"\u03A6\u03BF\u03C1\u03B5\u03C4\u03AE \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE",help:"\u039A\u03B1\u03BC\u03AF\u03B1. \u0388\u03BD\u03B1 \u03C1\u03BF\u03BB\u03CC\u03B9 \u03AE \u03B4\u03B1\u03C7\u03C4\u03C5\u03BB\u03AF\u03B4\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B4\u03B5\u03AF\u03BE\u03B5\u03B9 \u03AC\u03B3\u03C7\u03BF\u03C2, \u03C3\u03B5 \u03C3\u03C7\u03AD\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03B1 \u03CC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03C4\u03BF \u03C6\u03BF\u03C1\u03AC.",choose:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03C9\u03BD",vital:{heart_rate:"\u03A3\u03C6\u03C5\u03B3\u03BC\u03CC\u03C2",variability:"\u039C\u03B5\u03C4\u03B1\u03B2\u03BB\u03B7\u03C4\u03CC\u03C4\u03B7\u03C4\u03B1 \u03C3\u03C6\u03C5\u03B3\u03BC\u03BF\u03CD",stress:"\u0395\u03C0\u03AF\u03C0\u03B5\u03B4\u03BF \u03AC\u03B3\u03C7\u03BF\u03C5\u03C2"},shown:"\u039F\u03B9 \u03AC\u03BB\u03BB\u03BF\u03B9 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF\u03B9 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03C0\u03BF\u03B9\u03BF\u03B9 \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B5\u03C2 \u03B5\u03C0\u03B9\u03BB\u03AD\u03C7\u03B8\u03B7\u03BA\u03B1\u03BD, \u03CE\u03C3\u03C4\u03B5 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03BD\u03B1 \u03BC\u03B7\u03BD \u03C0\u03AC\u03C1\u03B5\u03B9 \u03BA\u03C1\u03C5\u03C6\u03AC \u03BE\u03AD\u03BD\u03BF\u03C5\u03C2.",noneFound:"\u03A4\u03BF Home Assistant \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1 \u03C0\u03BF\u03C5 \u03BD\u03B1 \u03BC\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BC\u03B5 \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE\u03C2 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE\u03C2.",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7",contested:"\u0386\u03BB\u03BB\u03BF\u03C2 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF\u03C2 \u03B5\u03C0\u03AD\u03BB\u03B5\u03BE\u03B5 \u03C4\u03B7\u03BD \u03AF\u03B4\u03B9\u03B1 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC \u03B3\u03B9\u03B1 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD.",waiting:(t,o)=>`${t}: \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${o}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC.`,claim:(t,o)=>`${t}: \u03B4\u03B7\u03BB\u03CE\u03BD\u03B5\u03B9 \u03CC\u03C4\u03B9 \u03C4\u03BF\u03C5 \u03B1\u03BD\u03AE\u03BA\u03B5\u03B9 \u03C4\u03BF ${o}.`}}});var Zr,Xr=u(()=>{"use strict";Zr={nudge:{warm:"Warmer light",cool:"Cooler light",dim:"Dimmer light",bright:"Brighter light",calm:"Calm sound",upbeat:"Upbeat sound",quieter:"Lower volume",warmer:"A degree warmer",cooler:"A degree cooler",breeze:"A breeze"},state:{suggested:"Suggested",lapsed:"Not taken",active:"In effect",ended:"Ended"},action:{wait:"Waiting.",abstain:"Left alone."},context:{dark:"When it is dark",glare:"When there is glare",hot:"When it is hot",cold:"When it is cold",noise:"When it is noisy",late:"Late in the evening",morning:"In the morning",cooking:"While cooking",media:"During a film or music",tension:"When talk is tense",joy:"When talk is merry",stress:"When my wearable shows stress"},cue:{dark:"It was darker than usual.",glare:"It was brighter than usual.",hot:"It was warmer than usual.",cold:"It was colder than usual.",noise:"It was louder than usual.",late:"It was getting late.",morning:"It was morning.",cooking:"There were sounds of cooking.",media:"Something was playing.",tension:"Your talk sounded tense.",joy:"Your talk sounded merry.",stress:"Your wearable was off your usual.",liked:"You seem to have a wish for such times.",disliked:"You seem to want no change at such times.",by_hand:"Something was set by hand.",missing:"A signal was missing or stale."},plan:{comfort:"Comfort",clarify:"Seeing clearly",encourage:"Encouragement",slow_down:"Slowing down",reassure:"Reassurance",celebrate:"Celebration"},policy:{default:"The usual remedy, as nothing is learned yet.",preferred:"What is likeliest to be welcome.",trying:"A try, to learn whether it is welcome.",forming:"It may yet pass.",taking_effect:"The last change is still taking effect.",poor_evidence:"It cannot tell well enough how the room is.",unsure:"It is not sure that a change would help.",all_well:"It saw nothing more to do.",cues_disagree:"The signs disagree.",wishes_differ:"Those here want different things.",unwelcome:"A change seems unwelcome.",refused_lately:"A change was turned down lately.",set_by_hand:"Something was set by hand lately.",no_device:"No device could do it.",no_consent:"Someone here may not have agreed.",daily_limit:"Today's changes are used up."},held:{off:"Ambience is off or paused here.",no_consent:"Someone here may not have agreed, so nothing is changed.",stale:"That moment has passed.",quiet_hours:"Nothing is changed in quiet hours.",daily_limit:"Today's changes are used up.",too_soon:"It is too soon after the last change.",set_by_hand:"That was set by a person or an automation lately, so it is left alone.",no_device:"No chosen device can do that just now."},refused:{not_for_this_room:"this is of another kind, or in another room.",not_your_wearable:"this is another kind of sensor, or someone else's."}}});var ei,ti=u(()=>{"use strict";Xr();ei={...Zr,title:"Ambience",picker:{name:"HomeSense ambience",description:"Small changes to light, sound and temperature: what was done, why, and what it has learned."},about:"A room can make small, slow changes to its light, sound and temperature, and learn what you like. It does so only while everyone in it has agreed. Set a room up, then choose Suggest.",tooOld:"Ambience needs a newer HomeSense add-on.",paused:"Nothing is changed meanwhile.",seenAs:t=>`As ${t} may see it`,householdView:"Household view",join:"Join in the Me card to agree to ambience, and to see why a change was made for you.",whom:"Whose ambience",cancel:"Cancel",mode:{off:"Off",suggest:"Suggest",act:"Act"},modeOf:t=>`${t} ambience`,modeHelp:{suggest:"Offers small changes here, to those in the room.",act:"Makes small changes, and puts them back within an hour."},suggestsFirst:"It starts by only suggesting. Choose Act again when you are ready.",deaf:"This room is not listened to, so nothing is changed.",noDevices:"No device is chosen yet, so nothing can be changed.",today:(t,o)=>`Changes today: ${t} of ${o}.`,earlier:t=>`Earlier (${t})`,reply:{take:"Do it",dismiss:"Not now",up:"I liked that",down:"Not that",undo:"Undo"},why:{title:"Why",conditions:t=>`The room then: ${t}.`,plan:"Aim",evidence:"Evidence",policy:"Choice",confidence:"Confidence",proposer:"Proposed by",model:"The language model, and checked",onlyThere:"Only those who were there can see why.",partial:"A housemate's own signals may or may not have played a part, so only yours are shown."},setup:{title:"Set up",devices:"What it may change",devicesHelp:"It never switches a light on or off, and gives way to people and automations.",nothing:"This room's area has no light, player, thermostat or fan in Home Assistant.",gone:"No longer found in this room",noArea:"A device that is in no area",add:"Add\u2026",sensors:"What it goes by",sensor:{lux:"Light",temperature:"Temperature",noise:"Noise"},none:"None",quiet:t=>({name:`Quiet hours: ${t}`,help:"Nothing is changed in them."}),limit:"Changes a day, at most",ollama:{name:"Let the language model propose",help:"It gets no words or names, and passes the same checks."}},sound:{calm:"Calm sound",upbeat:"Upbeat sound",none:"None is chosen, so none is played.",choose:"Choose",remove:"Remove",back:"Back",empty:"No sounds here. Add some under Media in Home Assistant, or give an address.",address:"Or a stream's address",use:"Use"},mine:{title:"For me",titleFor:t=>`For ${t}`,consent:{name:"I agree to ambience",help:"A room that I am in may be adjusted. If I also agree to reflection, the tone of my talk may count."},unplaced:"At the last round you were not known to be in a room that is on. It goes by your voice, or by the room sensor that you choose in the Me card.",guardian:t=>`${t} has agreed to ambience. What it has learned about them is theirs alone.`,notAgreed:t=>`${t} has not agreed, so a room that they are in is left alone. Ask them in the Me card.`,withdraw:{warning:"This also erases what it has learned about you, and your choice of wearable.",confirm:"Withdraw and erase"},reset:{name:"Reset what it has learned",warning:"This erases all preferences, the wearable's baselines and the reasons for past changes.",confirm:"Erase for good"}},learned:{title:"What it has learned about me",help:"A thumb sets it right. Unlearn also drops what was guessed for the same occasion.",nothing:"Nothing yet. It learns from your thumbs, from what you undo, and from what you set by hand.",degree:{likes:"Welcome",mayLike:"Perhaps welcome",unclear:"Unclear",mayDislike:"Perhaps unwelcome",dislikes:"Unwelcome"},maturity:{provisional:"a guess so far",learned:"learned",stated:"you said so"},like:"I like this",dislike:"Never do this",unlearn:"Unlearn",tell:"Tell it a wish",atFirst:"What it tries at first",when:"Occasion",what:"Change"},wearable:{title:"Wearable",help:"None. A watch or a ring can show stress, judged against its wearer's own usual.",choose:"Choose sensors",vital:{heart_rate:"Heart rate",variability:"Heart rate variability",stress:"Stress level"},shown:"The other residents are shown which sensors are chosen, so that nobody can take another's in secret.",noneFound:"Home Assistant has no sensor that looks like a wearable's.",save:"Save",contested:"Another resident has chosen the same device, so it counts for neither.",waiting:(t,o)=>`${t} needs to say \u201C${o}, I agree\u201D near a sentinel.`,claim:(t,o)=>`${t} says that ${o} is theirs.`}}});var re,J,Gt=u(()=>{"use strict";V();Jr();ti();re=E(ei,{el:Qr}),J=(t,o)=>t[o]??o.replace(/_/g," ")});var ie,Ct=u(()=>{"use strict";y();D();ae();Y();an();Gt();ie=class extends Q{get words(){return re(this.hass)}send(o,e,s,n){this.act({type:`homesense/ambience/${o}`,...e},r=>{this.dispatchEvent(new CustomEvent(s,{detail:r,bubbles:!0,composed:!0})),n?.()})}nameOf(o){return this.hass.states[o]?.attributes.friendly_name??o}trouble(o=this.failure){let[e,{held:s,refused:n}]=[o?.translation_placeholders?.detail??"",this.words],r=o?.code??"";if(!(r==="conflict"?e in s:r in n))return super.trouble(o);let i=r==="conflict"?J(s,e):`${this.nameOf(e)}: ${J(n,r)}`;return l`<p class="notice warn" role="alert">${v("warning")}<span>${i}</span></p>`}};ie.styles=[O,Gr]});var yd,vd,Je,si=u(()=>{"use strict";y();T();C();I();Ct();yd=3,vd=30,Je=class extends ie{constructor(){super();this.mine=new b(this,()=>({type:"homesense/ambience/me",resident_id:this.resident.id}),{after:()=>this.lessons,fresh:e=>e?.awaiting_agreement?yd:vd});this.erased=()=>{this.ask(),this.mine.refresh(),this.dispatchEvent(new Event("erased",{bubbles:!0}))};this.addEventListener("mine",e=>{this.mine.take(e.detail)})}ask(e){this.focusOn(e?"[role=alertdialog] button":this.asking==="reset"?".reset":"[role=switch]"),this.asking=e}consent(e){this.act({type:"homesense/residents/update",consents:{ambience:e}},this.erased)}render(){let[e,s,{resident:n,own:r}]=[this.words.mine,this.mine.answer,this];if(!s)return this.pending(this.mine.failure);let i=G(e.consent.name,e.consent.help,s.agreed,a=>{a?this.consent(!0):this.ask("withdraw")});return l`<section class="stack ruled" aria-labelledby="title">
      <h3 id="title">${r?e.title:e.titleFor(n.name)}</h3>
      ${r?i:l`<small>${(s.agreed?e.guardian:e.notAgreed)(n.name)}</small>`}
      ${this.asking==="withdraw"?this.question(e.withdraw,this.consent.bind(this,!1)):h}
      ${r&&s.agreed&&this.unplaced?l`<small class="panel">${e.unplaced}</small>`:h}
      ${s.agreed?this.held(s):h} ${this.trouble()}
    </section>`}held(e){let[s,{hass:n,household:r,resident:i}]=[this.words.mine,this],a=()=>{this.send("reset",{resident_id:i.id},"mine",this.erased)};return l`${e.preferences?l`<homesense-ambience-preferences .hass=${n} .mine=${e}></homesense-ambience-preferences>`:h}
      <homesense-ambience-wearable .hass=${n} .household=${r} .mine=${e} .resident=${i}>
      </homesense-ambience-wearable>
      ${this.asking==="reset"?this.question(s.reset,a):l`<div>
              <button class="danger reset" @click=${this.ask.bind(this,"reset")}>${s.reset.name}</button>
            </div>`}`}question({warning:e,confirm:s},n){return l`<div class="panel warn stack" role="alertdialog" aria-labelledby="warning">
      <p id="warning">${e}</p>
      <div class="wrap">
        <button @click=${this.ask.bind(this,void 0)}>${this.words.cancel}</button>
        <button class="danger" @click=${n}>${s}</button>
      </div>
    </div>`}};g([_({attribute:!1})],Je.prototype,"resident",2),g([_({attribute:!1})],Je.prototype,"own",2),g([_({attribute:!1})],Je.prototype,"unplaced",2),g([_({attribute:!1})],Je.prototype,"lessons",2),g([w()],Je.prototype,"asking",2)});var bd,$d,oi,ni,xd,As,Ts,ro=u(()=>{"use strict";y();bd="M12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM12 3v2m0 14v2M3 12h2m14 0h2M5.6 5.6 7 7m10 10 1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4",$d="M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",oi="M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0zm10-2a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0z",ni="M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0z",xd={bright:bd,dim:"M19.5 14.5a8 8 0 1 1-10-10 7 7 0 0 0 10 10z",calm:oi,upbeat:oi,quieter:"M5 9.5h3.5L13 5.5v13l-4.5-4H5zm11.5 0a4 4 0 0 1 0 5",warmer:ni,cooler:ni,breeze:"M3 9h9a2.5 2.5 0 1 0-2.5-2.5M3 13h15a2.5 2.5 0 1 0-2.5-2.5M3 17h9a2 2 0 1 1-2 2",up:"M8 11v9H4v-9zm0 0 4-7a2.2 2.2 0 0 1 2.2 2.5L13.6 10H19a1.5 1.5 0 0 1 1.5 1.9l-1.7 6.6a2 2 0 0 1-2 1.5H8",down:"M16 13V4h4v9zm0 0-4 7a2.2 2.2 0 0 1-2.2-2.5l.6-3.5H5a1.5 1.5 0 0 1-1.5-1.9l1.7-6.6a2 2 0 0 1 2-1.5H16",folder:"M3.5 6H10l2 2.5h8.5V19h-17z"},As=t=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${xd[t]??$d} /></svg>`,Ts=(t,o,e,s)=>l`<button class="round thumb" aria-label=${o} title=${o} aria-pressed=${e} @click=${s}>
    ${As(t)}
  </button>`});var Ze,io=u(()=>{"use strict";y();_s();Ze=(t,o,e,s)=>l`<label class="pick">
    <span>${t}</span>
    <select
      aria-label=${t}
      @change=${n=>{s(n.target.value)}}
    >
      ${o.map(([n,r])=>l`<option value=${n} .selected=${Ie(n===e)}>${r}</option>`)}
    </select>
  </label>`});var ri,kd,_d,Yt,ii=u(()=>{"use strict";y();T();zt();ro();io();Ct();Gt();ri=.5,kd=.1,_d=({leaning:t})=>Math.abs(t)<kd?"unclear":t>0?t<ri?"mayLike":"likes":t>-ri?"mayDislike":"dislikes",Yt=class extends ie{constructor(){super(...arguments);this.wish={context:"late",nudge:"dim"}}correct({context:e,nudge:s},n,r){this.send("correct",{context:e,nudge:s,leaning:n},"mine",r)}render(){let[e,s]=[this.words.learned,this.mine.preferences??[]],n=s.filter(i=>i.maturity!=="default"),r=s.filter(i=>i.maturity==="default");return l`<div class="stack ruled">
      <div>
        <h4 tabindex="-1">${e.title}</h4>
        <small>${n.length?e.help:e.nothing}</small>
      </div>
      ${this.list(n)} ${this.trouble()}
      <div class="folds">
        <details>
          <summary>${e.tell}</summary>
          ${this.telling()}
        </details>
        ${r.length?l`<details>
                <summary>${e.atFirst}</summary>
                ${this.list(r)}
              </details>`:h}
      </div>
    </div>`}list(e){let s=r=>this.item(r),n=({context:r,nudge:i})=>`${r} ${i}`;return e.length?l`<ul class="stack">
          ${De(e,n,s)}
        </ul>`:h}item(e){let[s,{context:n,nudge:r,leaning:i,maturity:a}]=[this.words.learned,e],d=`${J(this.words.context,n)}: ${J(this.words.nudge,r).toLowerCase()}`,[c,p]=[a==="stated",a==="default"],m=f=>()=>{this.correct(e,f,p||f===null?this.focusOn.bind(this,"h4"):void 0)};return l`<li class="wrap" aria-label=${d}>
      <div class="grow named">
        ${d}
        ${p?h:l`<small class="leaning">
                <span class="scale"
                  ><i class=${i<0?"against":"for"} style="--by: ${Math.abs(i)}"></i
                ></span>
                ${s.degree[_d(e)]} · ${J(s.maturity,a)}
              </small>`}
      </div>
      <div class="wrap replies">
        ${Ts("up",s.like,c&&i>0,m(1))}
        ${Ts("down",s.dislike,c&&i<0,m(-1))}
        ${p?h:l`<button class="chip" @click=${m(null)}>${s.unlearn}</button>`}
      </div>
    </li>`}telling(){let[e,{wish:s,mine:n}]=[this.words.learned,this],r=Object.values(n.wearable).some(Boolean)&&!n.contested,i=Object.entries(this.words.context).filter(([a])=>r||a!=="stress");return l`<div class="panel stack">
      ${Ze(e.when,i,s.context,a=>this.wish={...s,context:a})}
      ${Ze(e.what,Object.entries(this.words.nudge),s.nudge,a=>this.wish={...s,nudge:a})}
      <div class="wrap">
        <button class="primary" @click=${this.correct.bind(this,s,1,void 0)}>${e.like}</button>
        <button @click=${this.correct.bind(this,s,-1,void 0)}>${e.dislike}</button>
      </div>
    </div>`}};g([_({attribute:!1})],Yt.prototype,"mine",2),g([w()],Yt.prototype,"wish",2)});function B(t,o,e=0){return t.toLocaleString(o.locale.language,{minimumFractionDigits:e})}function Mt(t,o){return t.toLocaleString(o.locale.language,{style:"percent"})}function ao(t,o){let e=A(o);return t===0?e.hardlyListened:t===1?e.alwaysListened:e.listened(Mt(t,o))}var Le=u(()=>{"use strict";K()});function ai({conditions:{lux:t,temperature:o,noise:e}},s){let n=s.config.unit_system?.temperature??"\xB0C",r=a=>n==="\xB0F"?Math.round(a*1.8+32):a,i=[t===null?"":`${B(Math.round(t),s)} lx`,o===null?"":`${B(r(o),s)} ${n}`,e===null?"":`${B(Math.round(e),s)} dB`].filter(Boolean);return i.length?re(s).why.conditions(i.join(" \xB7 ")):""}function ln(t,o){let e=t?.evidence.find(({cue:s,personal:n})=>s===t.context&&!n);return e?J(re(o).cue,e.cue):""}function lo(t,o,e=""){if(!t)return h;let s=re(o),n=[...new Set(t.evidence.map(({cue:i})=>J(s.cue,i)))],r=[[s.why.plan,t.plan&&J(s.plan,t.plan)],[s.why.evidence,n.join(" ")],[s.why.policy,t.policy&&J(s.policy,t.policy)],[s.why.confidence,t.confidence!==null&&Mt(t.confidence,o)],[s.why.proposer,t.by_model&&s.why.model]].filter(([,i])=>i);return l`<details class="why">
    <summary>${s.why.title}</summary>
    <div class="stack">
      ${r.length?l`<dl>
              ${r.map(([i,a])=>l`<dt>${i}</dt>
                    <dd>${a}</dd>`)}
            </dl>`:h}
      <small>${[e,t.complete?s.why.onlyThere:s.why.partial].join(" ")}</small>
    </div>
  </details>`}function li({now:t},o){let e=re(o);return t?.held?J(e.held,t.held):!t?.action||t.action==="intervene"?"":`${J(e.action,t.action)} ${t.trace?.policy?J(e.policy,t.trace.policy):""}`}var dn=u(()=>{"use strict";y();Le();Gt()});function Ad({state:t,answers:o},e,s){let n=re(e).reply;if(t==="suggested")return l`<button class="primary" @click=${s("take")}>${n.take}</button>
      <button @click=${s("dismiss")}>${n.dismiss}</button>`;let r=o?.flatMap(a=>Sd[a]??[]).pop(),i=["up","down"].map(a=>Ts(a,n[a],r===a,s(a)));return[o&&t!=="lapsed"?i:h,t==="active"?l`<button @click=${s("undo")}>${n.undo}</button>`:h]}function di(t,o,e){let s=re(o),[n,r]=[J(s.nudge,t.nudge),ai(t,o)],i=a=>()=>{e(a)};return l`<li class="nudge" data-state=${t.state} aria-label=${n}>
    <span class="badge">${As(t.nudge)}</span>
    <div class="what">
      <b>${n}</b>
      <small>${J(s.state,t.state)} · ${L(t.at,o)}</small>
      <p>${ln(t.trace,o)||r}</p>
    </div>
    <div class="wrap replies">${Ad(t,o,i)}</div>
    ${lo(t.trace,o,ln(t.trace,o)&&r)}
  </li>`}var Sd,co,ci=u(()=>{"use strict";y();R();ro();dn();Gt();Sd={up:"up",down:"down",not_that:"down"},co=({state:t})=>t==="suggested"||t==="active"});var ut,hi=u(()=>{"use strict";y();T();zt();C();R();Ss();ci();Ct();dn();ut=class extends ie{constructor(){super(...arguments);this.settingUp=!1}render(){let{room:e,words:s}=this,n=zr.map(a=>[a,s.mode[a]]),r=a=>{this.send("mode",{room_id:e.id,mode:a},"rooms",()=>this.asked=a)},i=e.nudges.filter(a=>!co(a));return l`<section class="stack ruled room" aria-labelledby="name">
      <div class="header">
        <h3 id="name" tabindex="-1">${e.name}</h3>
        ${Pe(s.modeOf(e.name),n,e.mode,r)}
      </div>
      ${this.standing()} ${this.trouble()} ${this.list(e.nudges.filter(co))}
      <div class="folds">
        ${i.length?l`<details>
                <summary>${s.earlier(i.length)}</summary>
                ${this.list(i)}
              </details>`:h}
        ${this.setup()}
      </div>
    </section>`}standing(){let{room:e,words:s,hass:n}=this;if(e.mode==="off")return h;let i=this.household?.rooms.some(c=>c.id===e.id&&c.mode==="off")?s.deaf:e.devices.length?"":s.noDevices,a=e.now&&li(e,n),d=this.asked==="act"&&e.mode==="suggest";return l`<div>
      <small role="status">
        ${d?s.suggestsFirst:i||s.modeHelp[e.mode]}
        ${e.changes_today?s.today(e.changes_today,e.daily_limit):h}
      </small>
      ${e.now&&a?[l`<p class="round-up">${L(e.now.at,n)} · ${a}</p>`,this.need()]:h}
    </div>`}need(){let e=this.room.now?.trace;return e?.context?lo(e,this.hass):h}list(e){let s=n=>di(n,this.hass,r=>{this.send("answer",{nudge_id:n.id,answer:r},"rooms",()=>{co(n)&&r!=="up"&&this.focusOn("h3")})});return e.length?l`<ul class="stack">
          ${De(e,({id:n})=>n,s)}
        </ul>`:h}setup(){return this.rooms.may_set_up?l`<details @toggle=${e=>this.settingUp=e.target.open}>
      <summary>${this.words.setup.title}</summary>
      ${this.settingUp?l`<homesense-ambience-setup
              .hass=${this.hass}
              .household=${this.household}
              .room=${this.room}
              .rooms=${this.rooms}
            ></homesense-ambience-setup>`:h}
    </details>`:h}};g([_({attribute:!1})],ut.prototype,"room",2),g([_({attribute:!1})],ut.prototype,"rooms",2),g([w()],ut.prototype,"asked",2),g([w()],ut.prototype,"settingUp",2)});var Td,Kt,mi=u(()=>{"use strict";y();T();C();Le();I();Ss();io();Ct();Td=[1,2,4,6,8,12,18,24,36,48],Kt=class extends ie{constructor(){super(...arguments);this.offers=new b(this,()=>({type:"homesense/ambience/options",room_id:this.room.id}),{fresh:()=>60})}choose(e){this.send("set_up",{room_id:this.room.id,...e},"rooms")}render(){let[e,{room:s},n]=[this.words.setup,this,this.offers.answer];if(!n)return this.pending(this.offers.failure);let r=[...new Set([...Td,s.daily_limit])].sort((i,a)=>i-a);return l`<div class="panel stack">
      ${this.trouble()} ${this.devices(n.devices)}
      <h4>${e.sensors}</h4>
      ${rn.map(i=>this.sensor(i,n))}
      ${s.devices.some(i=>i.startsWith("media_player."))?Br.map(i=>this.sound(i)):h}
      ${Vt(e.quiet(s.name),s.quiet_hours,this.hass,i=>{this.choose({quiet_hours:i})})}
      ${Ze(e.limit,r.map(i=>[String(i),B(i,this.hass)]),String(s.daily_limit),i=>{this.choose({daily_limit:Number(i)})})}
      ${this.rooms.has_ollama||s.ollama?G(e.ollama.name,e.ollama.help,s.ollama,i=>{this.choose({ollama:i})}):h}
    </div>`}devices(e){let[s,{devices:n}]=[this.words.setup,this.room],r=this.rooms.rooms.flatMap(m=>m.devices),i=e.filter(m=>m.in_area===!0||!r.includes(m.entity_id)),a=[...new Set([...i.filter(m=>m.in_area).map(m=>m.entity_id),...n])],d=i.filter(m=>!m.in_area).map(m=>[m.entity_id,m.name]),c=m=>{let f=e.find(x=>x.entity_id===m);return G(f?.name??this.nameOf(m),f?"":s.gone,n.includes(m),x=>{this.choose({devices:x?[...n,m]:n.filter(S=>S!==m)})})},p=m=>{m&&this.choose({devices:[...n,m]})};return l`<div>
        <h4>${s.devices}</h4>
        <small>${a.length||d.length?s.devicesHelp:s.nothing}</small>
      </div>
      ${a.map(c)} ${d.length?Ze(s.noArea,[["",s.add],...d],"",p):h}`}sensor(e,s){let[n,{sensors:r}]=[this.words.setup,this.room],i=c=>s[c].some(p=>p.entity_id===r[c]),a=s[e].map(c=>[c.entity_id,c.name]),d=r[e];return d&&!i(e)&&a.push([d,`${d} (${n.gone})`]),Ze(n.sensor[e],[["",n.none],...a],d??"",c=>{let p=Object.fromEntries(rn.map(m=>[m,i(m)?r[m]:null]));this.choose({sensors:{...r,...p,[e]:c||null}})})}sound(e){return l`<homesense-ambience-sound
      .hass=${this.hass}
      .household=${this.household}
      .label=${this.words.sound[e]}
      .sound=${this.room.media[e]}
      @chosen=${({detail:s})=>{this.choose({media:{...this.room.media,[e]:s}})}}
    ></homesense-ambience-sound>`}};g([_({attribute:!1})],Kt.prototype,"room",2),g([_({attribute:!1})],Kt.prototype,"rooms",2)});var Ed,Od,cn,Rt,pi=u(()=>{"use strict";y();T();C();D();I();ro();Ct();Ed=200,Od=/^media-source:\/\/(camera|image|image_upload|tts|ai_task)\b/,cn=t=>t.can_play&&/^(audio\/|music$|playlist$)/.test(t.media_content_type),Rt=class extends ie{constructor(){super(...arguments);this.folder=new b(this,()=>this.trail&&{type:"media_source/browse_media",media_content_id:this.trail[this.trail.length-1]})}choose(e){this.go(void 0),this.dispatchEvent(new CustomEvent("chosen",{detail:e}))}go(e){this.trail=e,this.folder.take(void 0),this.focusOn(".choose")}render(){let[e,{sound:s,trail:n}]=[this.words.sound,this],[r,i]=[this.go.bind(this,n?void 0:[]),this.choose.bind(this,null)];return l`<div class="stack" role="group" aria-label=${this.label}>
      <div class="wrap">
        <span class="grow named">
          <b>${this.label}</b><small>${s?s.title||s.media_content_id:e.none}</small>
        </span>
        ${s?l`<button @click=${i}>${e.remove}</button>`:h}
        <button class="choose" aria-expanded=${!!n} @click=${r}>
          ${n?this.words.cancel:e.choose}
        </button>
      </div>
      ${n?[this.browser(n),this.address()]:h}
    </div>`}browser(e){let[s,{answer:n,failure:r}]=[this.words.sound,this.folder],i=(d,c,p)=>l`<li><button @click=${p}>${d}${c}</button></li>`,a=(n?.children??[]).filter(d=>cn(d)||d.can_expand&&!Od.test(d.media_content_id)).map(d=>i(As(cn(d)?"calm":"folder"),d.title,()=>{let{media_content_id:c,media_content_type:p,title:m}=d;cn(d)?this.choose({media_content_id:c,media_content_type:p,title:m.slice(0,Ed)}):this.go([...e,c])}));return l`<ul class="media">
      ${e.length?i(v("back"),s.back,this.go.bind(this,e.slice(0,-1))):h}
      ${a.length?a:l`<li>${n||r?l`<small>${s.empty}</small>`:this.pending()}</li>`}
    </ul>`}address(){let e=this.words.sound,s=W(n=>{this.choose({media_content_id:n("address"),media_content_type:"music",title:""})});return l`<form class="wrap" @submit=${s}>
      <label class="field">${e.address}<input name="address" type="url" required maxlength="2000" /></label>
      <button>${e.use}</button>
    </form>`}};g([_({attribute:!1})],Rt.prototype,"label",2),g([_({attribute:!1})],Rt.prototype,"sound",2),g([w()],Rt.prototype,"trail",2)});var gt,ui=u(()=>{"use strict";y();T();D();I();Ss();io();Ct();gt=class extends ie{constructor(){super(...arguments);this.draft={};this.open=!1;this.offers=new b(this,()=>this.open?{type:"homesense/ambience/wearable_options"}:void 0)}render(){let[e,{mine:s}]=[this.words.wearable,this],n=oo.flatMap(i=>s.wearable[i]??[]).map(i=>this.nameOf(i)),r=i=>l`<p class="notice warn" role="status">${v("warning")}${i}</p>`;return l`<div class="stack ruled">
      <div>
        <h4>${e.title}</h4>
        <small>${n.join(", ")||e.help}</small>
      </div>
      ${s.contested?r(e.contested):h}
      ${s.awaiting_agreement?r(e.waiting(this.resident.name,this.household?.settings.name??"")):h}
      ${s.claims.map(i=>l`<small>${e.claim(i.name??"?",this.nameOf(i.entity_id))}</small>`)}
      <div class="folds">
        <details @toggle=${i=>this.open=i.target.open}>
          <summary>${e.choose}</summary>
          ${this.form()}
        </details>
      </div>
      ${this.trouble()}
    </div>`}form(){let[e,s]=[this.words.wearable,this.offers.answer];if(!s)return this.pending(this.offers.failure);let n={...this.mine.wearable,...this.draft},r=a=>{let d=s[a].map(p=>[p.entity_id,p.name]),c=this.mine.wearable[a];return c&&d.every(([p])=>p!==c)&&d.push([c,this.nameOf(c)]),Ze(e.vital[a],[["",this.words.setup.none],...d],n[a]??"",p=>{this.draft={...this.draft,[a]:p||null}})},i=()=>{this.send("wearable",{resident_id:this.resident.id,...n},"mine",()=>this.draft={})};return l`<div class="panel stack">
      <small>${oo.some(a=>s[a].length)?e.shown:e.noneFound}</small>
      ${oo.map(r)}
      <div><button class="primary" @click=${i}>${e.save}</button></div>
    </div>`}};g([_({attribute:!1})],gt.prototype,"mine",2),g([_({attribute:!1})],gt.prototype,"resident",2),g([w()],gt.prototype,"draft",2),g([w()],gt.prototype,"open",2)});var gi,We,hn=u(()=>{"use strict";y();T();xs();zt();pe();C();D();ae();I();Ot();Y();K();Ss();si();ii();hi();mi();pi();an();ui();Gt();N("homesense-ambience-mine",Je);N("homesense-ambience-preferences",Yt);N("homesense-ambience-room",ut);N("homesense-ambience-setup",Kt);N("homesense-ambience-sound",Rt);N("homesense-ambience-wearable",gt);gi=30,We=class extends P{constructor(){super(...arguments);this.lessons=0;this.rooms=new b(this,()=>no(this.household)?{type:"homesense/ambience/get"}:void 0,{after:()=>[no(this.household),this.household?.rooms,this.household?.pause.paused],fresh:()=>gi});this.me=new b(this,()=>({type:"homesense/residents/get"}),{fresh:()=>gi});this.everyone=new b(this,()=>this.me.answer?.wards.length?{type:"homesense/residents/list"}:void 0,{after:()=>this.me.answer?.wards});this.answered=({detail:e})=>{this.rooms.take(e),this.lessons+=1}}corner(){let[e,{answer:s,failure:n}]=[re(this.hass),this.me];return s?l`<small class="private row">${v("lock")}${e.seenAs(s.name)}</small>`:n?.code==="not_found"?l`<small>${e.householdView}</small>`:h}body(e){let[s,n,r]=[re(this.hass),this.rooms.answer,fe(e,this.hass)];if(!no(e))return l`<p class="notice">${s.tooOld}</p>`;if(!n)return this.pending(this.rooms.failure);let i=d=>l`<homesense-ambience-room .hass=${this.hass} .household=${e} .rooms=${n} .room=${d}>
      </homesense-ambience-room>`,a=l`<p class="notice">${A(this.hass).noSentinel} ${pt(this.hass)}</p>`;return l`${r?.kind==="paused"?l`<p class="notice" role="status">${v(r.icon)}${r.text}. ${s.paused}</p>`:h}
      ${n.rooms.every(d=>d.mode==="off")?l`<p class="soft">${s.about}</p>`:h}
      <div class="columns" @rooms=${this.answered} @erased=${this.rooms.refresh}>
        <div class="stack">${n.rooms.length?De(n.rooms,({id:d})=>d,i):a}</div>
        ${this.personal(n.rooms.filter(d=>d.mode!=="off"))}
      </div>`}personal(e){let[s,{answer:n,failure:r}]=[re(this.hass),this.me];if(!n)return r?.code==="not_found"?l`<small class="ruled">${s.join}</small>`:h;let i=this.everyone.answer?.residents.filter(p=>n.wards.includes(p.id))??[],a=i.find(p=>p.id===this.chosen)??n,d=l`<div class="wrap" role="group" aria-label=${s.whom}>
      ${[n,...i].map(p=>q(p.name,p===a,()=>this.chosen=p.id))}
    </div>`,c=l`<homesense-ambience-mine
      .hass=${this.hass}
      .household=${this.household}
      .resident=${a}
      .own=${a===n}
      .unplaced=${e.length>0&&e.every(p=>!p.now)}
      .lessons=${this.lessons}
    ></homesense-ambience-mine>`;return l`<div class="stack">${i.length?d:h} ${ct(a.id,c)}</div>`}};We.kind={tag:"homesense-ambience-card",words:re,size:12,minColumns:12},We.styles=[O,j,Vr],g([w()],We.prototype,"chosen",2),g([w()],We.prototype,"lessons",2)});function fi({span:t,versus:o,context:e}){if(!t||o||!e)return;let[s,n]=mn(t),r=(n-s)/864e5;return r===1?"day":r===7?"week":r>=28&&r<=31&&t.first_day.endsWith("-01")?"month":void 0}var mn,pn=u(()=>{"use strict";mn=t=>[Date.parse(t.first_day),Date.parse(t.last_day)+864e5]});var wi,Hd,F,yi=u(()=>{Ce();$s();wi="important",Hd=" !"+wi,F=lt(class extends Re{constructor(t){if(super(t),t.type!==ke.ATTRIBUTE||t.name!=="style"||t.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(t){return Object.keys(t).reduce((o,e)=>{let s=t[e];return s==null?o:o+`${e=e.includes("-")?e:e.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${s};`},"")}update(t,[o]){let{style:e}=t.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(o)),this.render(o);for(let s of this.ft)o[s]==null&&(this.ft.delete(s),s.includes("-")?e.removeProperty(s):e[s]=null);for(let s in o){let n=o[s];if(n!=null){this.ft.add(s);let r=typeof n=="string"&&n.endsWith(Hd);s.includes("-")||r?e.setProperty(s,r?n.slice(0,-11):n,r?wi:""):e[s]=n}}return X}})});var je=u(()=>{yi()});var Xe,ho=u(()=>{"use strict";V();Xe=E({picker:{name:"HomeSense house",description:"The sentinels' health, and each room's sounds over the day."},title:"House",sentinels:"Sentinels",health:{listening:"Listening",safety_only:"Safety only",off:"Off",paused:"Paused",starting:"Waiting for HomeSense to start",offline:"Offline: check its power and Wi-Fi",deaf:"Online, but hears nothing",clash:"Two sentinels share its key"},behind:"HomeSense is falling behind, so some sound may go unheard.",day:"Sounds of the day",earlier:"Earlier day",later:"Later day",today:"Today",rooms:"Rooms",kinds:"Sounds",all:"All rooms",sound:{cooking:"Cooking",water_use:"Water",media:"TV or music",laughter:"Laughter",dog:"Dog",alarm:"Alarm"},listened:"Listened",none:"none",hidden:t=>`Private, so not shown: ${t}.`,soundsOff:"Recognising sounds is off, as there is no sound model. Speech is not affected.",never:"Talk, doors and private rooms are never shown here, and an hour appears only once it is over."},{el:{picker:{name:"\u03A3\u03C0\u03AF\u03C4\u03B9 HomeSense",description:"\u0397 \u03BA\u03B1\u03C4\u03AC\u03C3\u03C4\u03B1\u03C3\u03B7 \u03C4\u03C9\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CE\u03BD \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03BC\u03AD\u03C3\u03B1 \u03C3\u03C4\u03B7 \u03BC\u03AD\u03C1\u03B1."},title:"\u03A3\u03C0\u03AF\u03C4\u03B9",sentinels:"\u03A6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF",health:{listening:"\u0391\u03BA\u03BF\u03CD\u03B5\u03B9",safety_only:"\u039C\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1",off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03CC\u03C2",paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7",starting:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BD\u03B1 \u03BE\u03B5\u03BA\u03B9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C4\u03BF HomeSense",offline:"\u0395\u03BA\u03C4\u03CC\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7\u03C2: \u03B5\u03BB\u03AD\u03B3\u03BE\u03C4\u03B5 \u03C1\u03B5\u03CD\u03BC\u03B1 \u03BA\u03B1\u03B9 Wi-Fi",deaf:"\u03A3\u03C5\u03BD\u03B4\u03B5\u03B4\u03B5\u03BC\u03AD\u03BD\u03BF\u03C2, \u03B1\u03BB\u03BB\u03AC \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",clash:"\u0394\u03CD\u03BF \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03BA\u03BB\u03B5\u03B9\u03B4\u03AF"},behind:"\u03A4\u03BF HomeSense \u03BC\u03AD\u03BD\u03B5\u03B9 \u03C0\u03AF\u03C3\u03C9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03AF\u03C3\u03C9\u03C2 \u03C7\u03B1\u03B8\u03BF\u03CD\u03BD.",day:"\u039F\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2",earlier:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",later:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",today:"\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1",rooms:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",kinds:"\u0389\u03C7\u03BF\u03B9",all:"\u038C\u03BB\u03B1 \u03C4\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",sound:{cooking:"\u039C\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",water_use:"\u039D\u03B5\u03C1\u03CC",media:"TV \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE",laughter:"\u0393\u03AD\u03BB\u03B9\u03BF",dog:"\u03A3\u03BA\u03CD\u03BB\u03BF\u03C2",alarm:"\u03A3\u03C5\u03BD\u03B1\u03B3\u03B5\u03C1\u03BC\u03CC\u03C2"},listened:"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",none:"\u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5",hidden:t=>`\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AC, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9: ${t}.`,soundsOff:"\u0397 \u03B1\u03BD\u03B1\u03B3\u03BD\u03CE\u03C1\u03B9\u03C3\u03B7 \u03AE\u03C7\u03C9\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE, \u03B3\u03B9\u03B1\u03C4\u03AF \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF \u03AE\u03C7\u03C9\u03BD. \u0397 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1 \u03B4\u03B5\u03BD \u03B5\u03C0\u03B7\u03C1\u03B5\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9.",never:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2, \u03C0\u03CC\u03C1\u03C4\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AC \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C0\u03BF\u03C4\u03AD \u03B5\u03B4\u03CE, \u03BA\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03CE\u03C1\u03B1 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B1\u03C6\u03BF\u03CD \u03C4\u03B5\u03BB\u03B5\u03B9\u03CE\u03C3\u03B5\u03B9."}})});var vi,bi=u(()=>{"use strict";vi={picker:{name:"\u0395\u03B3\u03CE \u03C3\u03C4\u03BF HomeSense",description:"\u039F\u03B9 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03B1\u03B8\u03AD\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B1\u03C2, \u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2, \u03BF\u03B9 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2 \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03CC,\u03C4\u03B9 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03B5\u03C3\u03AC\u03C2."},title:"\u0395\u03B3\u03CE",onlyYou:"\u03A4\u03BF \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2",whom:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03BF\u03B9 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2",join:{intro:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03AF\u03C7\u03BD\u03B5\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03C3\u03B1\u03C2 \u03C0\u03CE\u03C2 \u03BC\u03B9\u03BB\u03AC. \u0394\u03B5\u03BD \u03B2\u03B1\u03B8\u03BC\u03BF\u03BB\u03BF\u03B3\u03B5\u03AF \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD.",promises:["\u039C\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03BB\u03AD\u03BE\u03B7 \u03C3\u03B1\u03C2.","\u039C\u03B9\u03B1 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03AE\u03C4\u03B1\u03BD \u03C3\u03B5 \u03B1\u03C5\u03C4\u03AE, \u03BA\u03B1\u03B9 \u03CC\u03C7\u03B9 \u03C3\u03C4\u03BF\u03BD \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AE.","\u039C\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C6\u03CD\u03B3\u03B5\u03C4\u03B5 \u03CC\u03C0\u03BF\u03C4\u03B5 \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03C4\u03B1 \u03C0\u03AC\u03C1\u03B5\u03C4\u03B5 \u03CC\u03BB\u03B1 \u03BC\u03B1\u03B6\u03AF \u03C3\u03B1\u03C2."],name:"\u03A4\u03BF \u03CC\u03BD\u03BF\u03BC\u03AC \u03C3\u03B1\u03C2",join:"\u03A3\u03C5\u03BC\u03BC\u03B5\u03C4\u03BF\u03C7\u03AE",tablet:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B1\u03C0\u03CC \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC \u03B1\u03C0\u03BF\u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC \u03B4\u03B9\u03BA\u03CC \u03C3\u03B1\u03C2, \u03C0\u03BF\u03C4\u03AD \u03B1\u03C0\u03CC \u03BA\u03BF\u03B9\u03BD\u03CC\u03C7\u03C1\u03B7\u03C3\u03C4\u03BF \u03C4\u03AC\u03BC\u03C0\u03BB\u03B5\u03C4.",known:"\u03A3\u03B1\u03C2 \u03AD\u03C7\u03B5\u03B9 \u03AE\u03B4\u03B7 \u03C0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2;",iAm:t=>`\u0395\u03AF\u03BC\u03B1\u03B9: ${t}`,say:(t,o)=>`\u03A0\u03B5\u03AF\u03C4\u03B5 \xAB${t}, \u03B1\u03C5\u03C4\u03CC\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BF \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03BC\u03BF\u03C5\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03AD\u03C9\u03C2 ${o}.`},choices:{title:"\u03A3\u03B5 \u03C4\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",titleFor:t=>`${t}: \u03C3\u03B5 \u03C4\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03B5\u03AF`,consent:{reflection:{name:"\u0391\u03BD\u03B1\u03C3\u03C4\u03BF\u03C7\u03B1\u03C3\u03BC\u03CC\u03C2",help:"\u039F\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03BF\u03C5 \u03BC\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03BC\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD \u03C3\u03C4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2."},share_room:{name:"\u03A3\u03B5 \u03C0\u03BF\u03B9\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B5\u03AF\u03BC\u03B1\u03B9",help:"\u039F\u03B9 \u03AC\u03BB\u03BB\u03BF\u03B9 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C1\u03C9\u03C4\u03BF\u03CD\u03BD \u03C3\u03B5 \u03C0\u03BF\u03B9\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03BC\u03B1\u03B9."},intercom:{name:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1",help:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03BC\u03B5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03C5\u03BD \u03BC\u03AD\u03C3\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9."},care:{name:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",help:"\u03A4\u03BF HomeSense \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03C3\u03B7\u03BC\u03B5\u03B9\u03CE\u03BD\u03B5\u03B9 \u03C4\u03B7 \u03C1\u03BF\u03C5\u03C4\u03AF\u03BD\u03B1 \u03BC\u03BF\u03C5. \u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03C0\u03BF\u03C5 \u03B4\u03B9\u03B1\u03BB\u03AD\u03B3\u03C9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2, \u03C4\u03BF \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB \u03BC\u03BF\u03C5 \u03BA\u03B1\u03B9 \u03BC\u03B9\u03B1 \u03C3\u03CD\u03BD\u03BF\u03C8\u03B7 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2 \u03BC\u03BF\u03C5."},ambience:{name:"\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",help:"\u03A4\u03BF \u03C6\u03C9\u03C2 \u03BA\u03B1\u03B9 \u03BF \u03AE\u03C7\u03BF\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03B1\u03C1\u03BC\u03CC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1, \u03BA\u03B1\u03B9 \u03C4\u03BF HomeSense \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03C4\u03B9 \u03BC\u03BF\u03C5 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9."}},keep:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1",keepHelp:"\u03A3\u03B5 \u03BA\u03AC\u03B8\u03B5 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03B9\u03C3\u03C7\u03CD\u03B5\u03B9 \u03B7 \u03C3\u03C5\u03BD\u03C4\u03BF\u03BC\u03CC\u03C4\u03B5\u03C1\u03B7 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03CC\u03C3\u03C9\u03BD \u03C3\u03C5\u03BC\u03BC\u03B5\u03C4\u03AD\u03C7\u03BF\u03C5\u03BD.",never:"\u039A\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5",shorten:"\u03A4\u03B1 \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2, \u03B3\u03B9\u03B1 \u03CC\u03BB\u03BF\u03C5\u03C2 \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C4\u03B1\u03BD \u03C3\u03B5 \u03B5\u03BA\u03B5\u03AF\u03BD\u03B5\u03C2 \u03C4\u03B9\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2.",erase:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03C9\u03BD",guardian:"\u039C\u03B9\u03B1 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03AC\u03B8\u03B5\u03C3\u03B7 \u03C4\u03B7\u03BD \u03B1\u03BD\u03B1\u03BA\u03B1\u03BB\u03B5\u03AF\u03C4\u03B5 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03B4\u03BF\u03B8\u03B5\u03AF, \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C4\u03BF \u03C0\u03B5\u03B9 \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",waiting:(t,o,e)=>`${t}: \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${o}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03AD\u03C9\u03C2 ${e}, \u03B3\u03B9\u03B1:`,enrolFirst:"\u03A0\u03C1\u03CE\u03C4\u03B1 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF \u03B7 \u03C6\u03C9\u03BD\u03AE.",ollama:"\u0393\u03BB\u03C9\u03C3\u03C3\u03B9\u03BA\u03CC \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF",ollamaHelp:(t,o)=>`\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C3\u03C4\u03AD\u03BB\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03BF ${t}, \u03C3\u03C4\u03B7 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 ${o}.`,name:"\u038C\u03BD\u03BF\u03BC\u03B1",rename:"\u039C\u03B5\u03C4\u03BF\u03BD\u03BF\u03BC\u03B1\u03C3\u03AF\u03B1",changeName:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE \u03BF\u03BD\u03CC\u03BC\u03B1\u03C4\u03BF\u03C2"},voice:{title:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03BC\u03BF\u03C5",titleFor:t=>`${t}: \u03C6\u03C9\u03BD\u03AE`,enrolled:"\u039A\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03BC\u03AD\u03BD\u03B7. \u03A4\u03BF \u03B1\u03C0\u03BF\u03C4\u03CD\u03C0\u03C9\u03BC\u03B1 \u03C4\u03B7\u03C2 \u03C6\u03C9\u03BD\u03AE\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03C1\u03B9\u03B8\u03BC\u03BF\u03AF \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B1\u03BD\u03B1\u03C0\u03B1\u03C1\u03AC\u03B3\u03B5\u03C4\u03B1\u03B9.",not:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF. \u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03AD\u03BD\u03B1 \u03BB\u03B5\u03C0\u03C4\u03CC \u03B1\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7\u03C2.",start:"\u039A\u03B1\u03C4\u03B1\u03C7\u03CE\u03C1\u03B9\u03C3\u03B7 \u03C6\u03C9\u03BD\u03AE\u03C2",again:"\u039D\u03AD\u03B1 \u03BA\u03B1\u03C4\u03B1\u03C7\u03CE\u03C1\u03B9\u03C3\u03B7",read:"\u0394\u03B9\u03B1\u03B2\u03AC\u03C3\u03C4\u03B5 \u03B4\u03C5\u03BD\u03B1\u03C4\u03AC \u03B1\u03C5\u03C4\u03AD\u03C2 \u03C4\u03B9\u03C2 \u03B3\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC, \u03BC\u03B5 \u03C4\u03B7\u03BD \u03BA\u03B1\u03B8\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AE \u03C3\u03B1\u03C2 \u03C6\u03C9\u03BD\u03AE. \u0392\u03BF\u03B7\u03B8\u03AC \u03BD\u03B1 \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03C4\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",passage:"\u0393\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03B3\u03B9\u03B1 \u03B1\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7",heard:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5",progress:"\u039F\u03BC\u03B9\u03BB\u03AF\u03B1 \u03C0\u03BF\u03C5 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",done:"\u0388\u03C4\u03BF\u03B9\u03BC\u03BF. \u03A4\u03BF HomeSense \u03B3\u03BD\u03C9\u03C1\u03AF\u03B6\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE.",expired:"\u039F \u03C7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03C4\u03B5\u03BB\u03B5\u03AF\u03C9\u03C3\u03B5 \u03C0\u03C1\u03B9\u03BD \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03BF\u03CD\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC.",refused:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03B4\u03B5\u03BA\u03C4\u03AE: \u03BC\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BD\u03B1 \u03B1\u03BD\u03AE\u03BA\u03B5\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",alike:t=>`\u039C\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03C0\u03BF\u03BB\u03CD \u03BC\u03B5 \u03AC\u03BB\u03BB\u03B7 \u03C6\u03C9\u03BD\u03AE (${t}), \u03BF\u03C0\u03CC\u03C4\u03B5 \u03AF\u03C3\u03C9\u03C2 \u03BC\u03C0\u03B5\u03C1\u03B4\u03B5\u03CD\u03BF\u03BD\u03C4\u03B1\u03B9.`},rooms:{title:"\u03A4\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03AC \u03BC\u03BF\u03C5",help:"\u03A3\u03B7\u03BC\u03B5\u03B9\u03CE\u03C3\u03C4\u03B5 \u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1. \u039A\u03B1\u03BD\u03B5\u03AF\u03C2 \u03B4\u03B5\u03BD \u03B1\u03BD\u03B5\u03B2\u03AC\u03B6\u03B5\u03B9 \u03C4\u03B7 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03B1\u03BD \u03B4\u03B5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u03A3\u03C0\u03AF\u03C4\u03B9\xBB.",asked:(t,o)=>`${t}: \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B6\u03B7\u03C4\u03AC \u03BD\u03B1 \u03B1\u03BD\u03AD\u03B2\u03B5\u03B9 \u03C3\u03B5 \xAB${o}\xBB.`,agree:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",refuse:"\u0394\u03B5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",agreed:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B1\u03C4\u03B5. \u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2 \u03C0\u03BF\u03C5 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."},moments:{title:"\u039F\u03B9 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2 \u03BC\u03BF\u03C5",help:"\u0395\u03B9\u03BA\u03B1\u03C3\u03AF\u03B5\u03C2 \u03BC\u03B9\u03B1\u03C2 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 30 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2. \u039A\u03B1\u03B8\u03B5\u03BC\u03AF\u03B1 \u03BC\u03B5\u03C4\u03C1\u03AC \u03BC\u03CC\u03BD\u03BF \u03C9\u03C2 \u03B1\u03C5\u03C4\u03CC \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C4\u03B5 \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C3\u03B1\u03C3\u03C4\u03B1\u03BD \u03B5\u03BA\u03B5\u03AF.",none:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B7\u03BA\u03B5 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 30 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2.",kind:{quarrel:"\u039A\u03B1\u03B2\u03B3\u03AC\u03C2",complaint:"\u03A0\u03B1\u03C1\u03AC\u03C0\u03BF\u03BD\u03BF",worry:"\u0391\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1",warm_moment:"\u0396\u03B5\u03C3\u03C4\u03AE \u03C3\u03C4\u03B9\u03B3\u03BC\u03AE",rebuff:"\u0391\u03C0\u03CC\u03C1\u03C1\u03B9\u03C8\u03B7",reconciliation:"\u03A3\u03C5\u03BC\u03C6\u03B9\u03BB\u03AF\u03C9\u03C3\u03B7"},with:t=>`\u03BC\u03B5: ${t}`,confirm:"\u03A3\u03C9\u03C3\u03C4\u03AC",reject:"\u0394\u03B5\u03BD \u03AE\u03C4\u03B1\u03BD \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",relabel:"\u0389\u03C4\u03B1\u03BD \u03BA\u03AC\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF",other:"\u0386\u03BB\u03BB\u03BF\u2026",uncounted:"\u0394\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC \u03C0\u03BF\u03C5\u03B8\u03B5\u03BD\u03AC."},held:{title:"\u03A4\u03B9 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1",conversations:"\u03A3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2",withWords:"\u0391\u03BA\u03CC\u03BC\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2",read:"\u0391\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7 \u03C4\u03C9\u03BD \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03CE\u03BD \u03BC\u03BF\u03C5",unnamed:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",noWords:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C0\u03B9\u03B1.",rest:"\u03A4\u03B9 \u03BA\u03C1\u03B1\u03C4\u03BF\u03CD\u03BD \u03B7 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03BA\u03B1\u03B9 \u03B7 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",kinds:{alerts:"\u0395\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2",remarks:"\u03A6\u03C1\u03AC\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03BA\u03BF\u03BA\u03B5\u03C6\u03B9\u03AC\u03C2 \u03AE \u03B1\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",reminders:"\u03A5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2",memories:"\u0391\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2",things:"\u0398\u03AD\u03C3\u03B5\u03B9\u03C2 \u03C0\u03C1\u03B1\u03B3\u03BC\u03AC\u03C4\u03C9\u03BD",stays:"\u03A3\u03B7\u03BC\u03B5\u03B9\u03CE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C0\u03BF\u03CD \u03AE\u03BC\u03BF\u03C5\u03BD",sightings:"\u03A0\u03B5\u03C1\u03B9\u03B3\u03C1\u03B1\u03C6\u03AD\u03C2 \u03B1\u03C0\u03CC \u03BA\u03AC\u03BC\u03B5\u03C1\u03B5\u03C2",talks:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03B5 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC",illustrations:"\u0395\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2",nudges:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03B5 \u03C6\u03C9\u03C2 \u03BA\u03B1\u03B9 \u03AE\u03C7\u03BF"},alsoHeld:"\u0397 \u03B5\u03BE\u03B1\u03B3\u03C9\u03B3\u03AE \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03AF\u03C3\u03B7\u03C2 \u03C4\u03BF \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB \u03C3\u03B1\u03C2, \u03C4\u03B7 \u03C1\u03BF\u03C5\u03C4\u03AF\u03BD\u03B1 \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03CC,\u03C4\u03B9 \u03AD\u03BC\u03B1\u03B8\u03B5 \u03B7 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1.",export:"\u0395\u03BE\u03B1\u03B3\u03C9\u03B3\u03AE \u03C4\u03C9\u03BD \u03B4\u03B5\u03B4\u03BF\u03BC\u03AD\u03BD\u03C9\u03BD \u03BC\u03BF\u03C5"},reach:{title:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1",off:"\u03A4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B1\u03C0\u03CC \u03B1\u03C5\u03C4\u03AC \u03B4\u03B5\u03BD \u03B9\u03C3\u03C7\u03CD\u03B5\u03B9 \u03C7\u03C9\u03C1\u03AF\u03C2 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03AC\u03B8\u03B5\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1.",choices:"\u0395\u03C0\u03B9\u03BB\u03AD\u03BE\u03C4\u03B5 \u03C0\u03CE\u03C2",waiting:(t,o)=>`${t}: \u03AD\u03C7\u03B5\u03B9 \u03C0\u03AD\u03BD\u03C4\u03B5 \u03BB\u03B5\u03C0\u03C4\u03AC \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${o}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC, \u03B3\u03B9\u03B1:`,roomSensor:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5",dropIn:"\u03A0\u03BF\u03B9\u03BF\u03C2 \u03C3\u03C5\u03BD\u03B4\u03AD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2",dropInHelp:"\u0397 \u03B1\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03B1\u03BD\u03BF\u03AF\u03B3\u03B5\u03B9 \u03BC\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03AD\u03BD\u03B1\u03BD \u03AE\u03C7\u03BF \u03BA\u03B1\u03B9 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \u03C4\u03BF\u03C5 \u03BA\u03B1\u03BB\u03BF\u03CD\u03BD\u03C4\u03BF\u03C2, \u03C7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03C0\u03BF\u03B4\u03BF\u03C7\u03AE. \u0393\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2 \u03C7\u03C4\u03C5\u03C0\u03AC.",mayDropIn:t=>`${t}: \u03B1\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7`,gone:"\u039B\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03C0\u03BF\u03C5 \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03C3\u03C4\u03B7 \u03BB\u03AF\u03C3\u03C4\u03B1",nobody:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C2.",safety_rooms:{name:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1 \xAB\u03BC\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1\xBB",help:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03BC\u03B5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03C5\u03BD \u03BA\u03B1\u03B9 \u03B5\u03BA\u03B5\u03AF. \u03A0\u03BF\u03C4\u03AD \u03C3\u03B5 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03CC \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."},cloud_speech:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03B5 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2",help:"\u0388\u03BD\u03B1 \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1 \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03BA\u03C6\u03C9\u03BD\u03B7\u03B8\u03B5\u03AF \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03C7\u03C9\u03C1\u03AF\u03C2 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC. \u0397 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1 cloud."},cloud_phone:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03B5 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF",help:"\u0388\u03BD\u03B1 \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1 \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03AC\u03B5\u03B9 \u03C3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03C0\u03BF\u03C5 \u03BB\u03B5\u03AF\u03C0\u03B5\u03B9. \u039F\u03B9 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03B5\u03C1\u03BD\u03BF\u03CD\u03BD \u03B1\u03C0\u03CC \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1 cloud."},quiet:{name:"\u039F\u03B9 \u03B4\u03B9\u03BA\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",help:"\u03A0\u03C1\u03BF\u03C3\u03C4\u03AF\u03B8\u03B5\u03BD\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03B5\u03BA\u03B5\u03AF\u03BD\u03B5\u03C2 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD. \u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03BF\u03C5\u03BD, \u03B5\u03BA\u03C4\u03CC\u03C2 \u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B5\u03C0\u03B5\u03AF\u03B3\u03BF\u03BD\u03C4\u03B1."}},calls:{title:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03C1\u03BF\u03C2 \u03B5\u03BC\u03AD\u03BD\u03B1",titleFor:t=>`\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03C1\u03BF\u03C2: ${t}`,none:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B7.",someone:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",browser:"\u03B1\u03C0\u03CC \u03C0\u03C1\u03CC\u03B3\u03C1\u03B1\u03BC\u03BC\u03B1 \u03C0\u03B5\u03C1\u03B9\u03AE\u03B3\u03B7\u03C3\u03B7\u03C2",droppedIn:"\u0391\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7",answered:"\u0391\u03C0\u03B1\u03BD\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5",missed:"\u0394\u03B5\u03BD \u03B1\u03C0\u03B1\u03BD\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5",ringing:"\u03A7\u03C4\u03C5\u03C0\u03AC"},wards:{title:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C7\u03C9\u03C1\u03AF\u03C2 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC",help:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1 \u03C0\u03B1\u03B9\u03B4\u03AF \u03AE \u03CC\u03C0\u03BF\u03B9\u03BF\u03BD \u03AC\u03BB\u03BB\u03BF\u03BD \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC. \u0392\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03C4\u03B9\u03C2 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2 \u03C4\u03BF\u03C5, \u03B1\u03BB\u03BB\u03AC \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03AE \u03C4\u03BF\u03C5.",name:"\u03A4\u03BF \u03CC\u03BD\u03BF\u03BC\u03AC \u03C4\u03BF\u03C5",person:"\u0386\u03C4\u03BF\u03BC\u03BF \u03C3\u03C4\u03BF Home Assistant",nobody:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7"},ignored:{title:"\u03A6\u03C9\u03BD\u03AD\u03C2 \u03C0\u03BF\u03C5 \u03B1\u03B3\u03BD\u03BF\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9",help:"\u0393\u03B9\u03B1 \u03B5\u03C0\u03B9\u03C3\u03BA\u03AD\u03C0\u03C4\u03B7 \u03AE \u03C0\u03B1\u03C1\u03BF\u03C5\u03C3\u03B9\u03B1\u03C3\u03C4\u03AE \u03C0\u03BF\u03C5 \u03C0\u03B5\u03C1\u03BD\u03B9\u03AD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03BD \u03B1\u03C0\u03CC \u03B5\u03C3\u03AC\u03C2. \u039F\u03B9 \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF \u03B7\u03C7\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03BF\u03C5\u03BD \u03C4\u03B7\u03BD \u03BA\u03CD\u03C1\u03B9\u03B1 \u03C6\u03C9\u03BD\u03AE \u03B5\u03BD\u03CC\u03C2 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5.",name:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03B7 \u03C6\u03C9\u03BD\u03AE",room:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",learn:"\u0395\u03BA\u03BC\u03AC\u03B8\u03B7\u03C3\u03B7 \u03C6\u03C9\u03BD\u03AE\u03C2",remove:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7",state:{listening:t=>`${t}: \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03AD\u03C9\u03C2 \u03C0\u03AD\u03BD\u03C4\u03B5 \u03BB\u03B5\u03C0\u03C4\u03AC\u2026`,done:t=>`${t}: \u03B7 \u03C6\u03C9\u03BD\u03AE \u03B1\u03B3\u03BD\u03BF\u03B5\u03AF\u03C4\u03B1\u03B9 \u03C0\u03BB\u03AD\u03BF\u03BD.`,expired:t=>`${t}: \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC.`,refused:t=>`${t}: \u03B7 \u03C6\u03C9\u03BD\u03AE \u03B1\u03BD\u03AE\u03BA\u03B5 \u03C3\u03B5 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C7\u03B8\u03B7\u03BA\u03B5.`}},forget:{me:"\u039E\u03AD\u03C7\u03B1\u03C3\u03AD \u03BC\u03B5",them:t=>`\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE: ${t}`,warning:t=>`\u03A3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \xAB${t}\xBB, \u03C4\u03BF \u03B1\u03C0\u03BF\u03C4\u03CD\u03C0\u03C9\u03BC\u03B1 \u03C4\u03B7\u03C2 \u03C6\u03C9\u03BD\u03AE\u03C2 \u03BA\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03BC\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF, \u03BA\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2. \u0394\u03B5\u03BD \u03B1\u03BD\u03B1\u03B9\u03C1\u03B5\u03AF\u03C4\u03B1\u03B9.`,confirm:"\u039F\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AE \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},cancel:"\u0386\u03BA\u03C5\u03C1\u03BF",more:"\u03A0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B1"}});var $i,xi=u(()=>{"use strict";$i={picker:{name:"HomeSense me",description:"Your consents, your voice, your moments, and all that is held about you."},title:"Me",onlyYou:"Only you see this",whom:"Whose choices",join:{intro:"HomeSense shows your home a weekly mirror of how it talks. It scores nobody.",promises:["Until you agree, none of your words are kept.","A conversation is shown only to those who were in it, and not to the administrator.","You can leave at any time, and take everything with you."],name:"Your name",join:"Join",tablet:"Join only on a login that is yours alone, never on a shared tablet.",known:"Has someone already set you up?",iAm:t=>`I am ${t}`,say:(t,o)=>`Say \u201C${t}, this is my login\u201D near a sentinel before ${o}.`},choices:{title:"What I agree to",titleFor:t=>`What ${t} agrees to`,consent:{reflection:{name:"Reflection",help:"My talk with others who agree is written down, and counts towards the lamps."},share_room:{name:"Sharing my room",help:"The others may ask which room I am in."},intercom:{name:"Intercom",help:"Calls and messages may find me in the house."},care:{name:"Care",help:"HomeSense listens for calls for help, and notes my routine. The carers whom I choose in the Care card see my alerts, trends, profile and the outline of my day."},ambience:{name:"Ambience",help:"Light and sound may be adjusted for me, and what I like is learnt."}},keep:"Keep my words for",keepHelp:"The shortest choice among us counts.",never:"No time at all",shorten:"Words older than that are erased at once, for everyone in those conversations.",erase:"Erase older words",guardian:"You can withdraw a consent at once. Giving one takes their own spoken word.",waiting:(t,o,e)=>`${t} needs to say \u201C${o}, I agree\u201D near a sentinel before ${e}, for:`,enrolFirst:"Their voice must be enrolled first.",ollama:"Language model",ollamaHelp:(t,o)=>`My words may be sent to ${t} at ${o}.`,name:"Name",rename:"Rename",changeName:"Change the name"},voice:{title:"My voice",titleFor:t=>`${t}\u2019s voice`,enrolled:"Enrolled. The voiceprint is numbers, and cannot be played.",not:"Not enrolled yet. It takes a minute of reading aloud.",start:"Enrol voice",again:"Enrol again",read:"Read these lines aloud near a sentinel, in your everyday voice. Moving between rooms helps.",passage:"Lines to read",heard:"Heard",progress:"Speech heard so far",paused:"Listening is paused, so nothing can be heard.",done:"Done. HomeSense knows this voice now.",expired:"Time ran out before enough was heard.",refused:"That voice was not accepted: it seems to be someone else\u2019s.",alike:t=>`It sounds much like ${t}, so the two may be confused.`},rooms:{title:"My rooms",help:"Mark the rooms that are yours. Nobody can raise their mode unless you agree, and the House card leaves them out.",asked:(t,o)=>`Someone asks to raise ${t} to \u201C${o}\u201D.`,agree:"Agree",refuse:"Turn down",agreed:"You agreed. It waits for the others whose room it is."},moments:{title:"My moments",help:"A machine\u2019s guesses from the last 30 days. One counts only as what you and the others in it say that it was.",none:"None was recorded in the last 30 days.",kind:{quarrel:"A quarrel",complaint:"A complaint",worry:"A worry",warm_moment:"A warm moment",rebuff:"A brush-off",reconciliation:"Making up"},with:t=>`with ${t}`,confirm:"That\u2019s right",reject:"It was nothing",relabel:"It was something else",other:"Other\u2026",uncounted:"It counts nowhere."},held:{title:"What is held about me",conversations:"Conversations",withWords:"Still with their words",read:"Read my conversations",unnamed:"Someone",noWords:"The words are no longer kept.",rest:"Count what care and ambience hold",kinds:{alerts:"Alerts",remarks:"Sentences counted as low or worrying",reminders:"Reminders",memories:"Memories",things:"Places of things",stays:"Notes of where I was",sightings:"Camera descriptions",talks:"Talks with the companion",illustrations:"Illustrations",nudges:"Nudges of light and sound"},alsoHeld:"The export also has your profile, your routine and what ambience has learnt.",export:"Export my data"},reach:{title:"Calls and messages",off:"None of this applies until the intercom is agreed to.",choices:"Choose how",waiting:(t,o)=>`${t} has five minutes to say \u201C${o}, I agree\u201D near a sentinel, for:`,roomSensor:"Choose a room sensor",dropIn:"Who may drop in",dropInHelp:"A call that drops in opens after a chime and the caller\u2019s name, with no need to accept it. Anyone else rings.",mayDropIn:t=>`${t} may drop in`,gone:"A login that is no longer listed",nobody:"There is nobody else yet.",safety_rooms:{name:"Calls in safety-only rooms",help:"Calls and messages may find me there too. Never in a room that is off."},cloud_speech:{name:"My words to text-to-speech",help:"A message that I speak may be read out in a room with no sentinel. Home Assistant\u2019s text-to-speech may be a cloud service."},cloud_phone:{name:"My words to a phone",help:"A message that I speak may go to the phone of someone who is away. Notifications may pass through a cloud service."},quiet:{name:"My quiet hours",help:"They add to the household\u2019s. Messages wait, unless they are urgent."}},calls:{title:"Calls to me",titleFor:t=>`Calls to ${t}`,none:"There has been no call.",someone:"Someone",browser:"from a browser",droppedIn:"Dropped in",answered:"Answered",missed:"Not answered",ringing:"Ringing"},wards:{title:"Someone with no login",help:"Set up a child, or anyone else who has no login. You see their choices, and none of their conversations.",name:"Their name",person:"Person in Home Assistant",nobody:"None",add:"Add"},ignored:{title:"Voices to ignore",help:"For a guest or presenter who is mistaken for one of you. The sentinels chime, and learn the main voice in a room.",name:"Whose voice",room:"Room",learn:"Learn this voice",remove:"Remove",state:{listening:t=>`Listening for ${t}, for up to five minutes\u2026`,done:t=>`${t} is ignored now.`,expired:t=>`Too little of ${t} was heard.`,refused:t=>`The voice for ${t} was a resident\u2019s, so it was not kept.`}},forget:{me:"Forget me",them:t=>`Forget ${t}`,warning:t=>`This erases the name ${t}, the voiceprint, and every conversation with ${t} in it, for the others too. It cannot be undone.`,confirm:"Erase for good"},cancel:"Cancel",more:"Show more"}});var et,mo=u(()=>{"use strict";V();bi();xi();et=E($i,{el:vi})});var ye,un=u(()=>{"use strict";V();ye=E({picker:{name:"HomeSense ask",description:"Ask about your home\u2019s record, and see what each answer rests on."},title:"Ask the house",level:{resident:"Answered for you alone",household:"What the whole household may know"},question:"Your question",next:"Follow up, or ask something new",ask:"Ask",suggested:"Suggested questions",looking:"Looking\u2026",verdict:{yes:"Yes",no:"Nothing recorded",answered:"From the record",unknown:"Not known",refused:"Not answered"},before:{day:"And the day before?",week:"And the week before?",month:"And the month before?"},evidence:"Evidence",heard:{whole:"Heard for all or nearly all of the time",partly:t=>`Only about ${t} was heard. The rest is not known.`,none:"Little or none of it was heard."},kind:{conversation:"A conversation",week:"The week\u2019s lamps",before:"Before the change",after:"After the change",other:"Something recorded"},more:t=>`Show ${t} more`,clears:"Nothing is kept in this browser. Left alone, the answer goes after three minutes.",clear:"Clear"},{el:{picker:{name:"\u0395\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03C4\u03BF HomeSense",description:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03B1\u03C1\u03C7\u03B5\u03AF\u03BF \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03B4\u03B5\u03AF\u03C4\u03B5 \u03C0\u03BF\u03CD \u03C3\u03C4\u03B7\u03C1\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7."},title:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",level:{resident:"\u0391\u03C0\u03B1\u03BD\u03C4\u03AC \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03B5\u03C3\u03AC\u03C2",household:"\u038C\u03C3\u03B1 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BE\u03AD\u03C1\u03B5\u03B9 \u03CC\u03BB\u03BF \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9"},question:"\u0397 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03AE \u03C3\u03B1\u03C2",next:"\u03A3\u03C5\u03BD\u03B5\u03C7\u03AF\u03C3\u03C4\u03B5 \u03AE \u03C1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5 \u03BA\u03AC\u03C4\u03B9 \u03BD\u03AD\u03BF",ask:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5",suggested:"\u03A0\u03C1\u03BF\u03C4\u03B5\u03B9\u03BD\u03CC\u03BC\u03B5\u03BD\u03B5\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2",looking:"\u0391\u03BD\u03B1\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7\u2026",verdict:{yes:"\u039D\u03B1\u03B9",no:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE",answered:"\u0391\u03C0\u03CC \u03C4\u03BF \u03B1\u03C1\u03C7\u03B5\u03AF\u03BF",unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",refused:"\u03A7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7"},before:{day:"\u039A\u03B1\u03B9 \u03C4\u03B7\u03BD \u03C0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03BC\u03AD\u03C1\u03B1;",week:"\u039A\u03B1\u03B9 \u03C4\u03B7\u03BD \u03C0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1;",month:"\u039A\u03B1\u03B9 \u03C4\u03BF\u03BD \u03C0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03BF \u03BC\u03AE\u03BD\u03B1;"},evidence:"\u03A4\u03B5\u03BA\u03BC\u03AE\u03C1\u03B9\u03B1",heard:{whole:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03CC\u03BB\u03BF \u03AE \u03C3\u03C7\u03B5\u03B4\u03CC\u03BD \u03CC\u03BB\u03BF \u03C4\u03BF \u03B4\u03B9\u03AC\u03C3\u03C4\u03B7\u03BC\u03B1",partly:t=>`\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BC\u03CC\u03BD\u03BF \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C4\u03BF ${t}. \u03A4\u03BF \u03C5\u03C0\u03CC\u03BB\u03BF\u03B9\u03C0\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF.`,none:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B5\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B1 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5."},kind:{conversation:"\u03A3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7",week:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2",before:"\u03A0\u03C1\u03B9\u03BD \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE",after:"\u039C\u03B5\u03C4\u03AC \u03C4\u03B7\u03BD \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE",other:"\u039A\u03B1\u03C4\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},more:t=>`\u0395\u03BC\u03C6\u03AC\u03BD\u03B9\u03C3\u03B7 ${t} \u03B1\u03BA\u03CC\u03BC\u03B7`,clears:"\u03A4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03C0\u03C1\u03CC\u03B3\u03C1\u03B1\u03BC\u03BC\u03B1. \u0391\u03BD \u03C4\u03B7\u03BD \u03B1\u03C6\u03AE\u03C3\u03B5\u03C4\u03B5, \u03B7 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7 \u03C3\u03B2\u03AE\u03BD\u03B5\u03B9 \u03C3\u03B5 \u03C4\u03C1\u03AF\u03B1 \u03BB\u03B5\u03C0\u03C4\u03AC.",clear:"\u039A\u03B1\u03B8\u03B1\u03C1\u03B9\u03C3\u03BC\u03CC\u03C2"}})});function Md({kind:t},o){let e=ye(o).kind;return{...A(o).dimension,...et(o).moments.kind,...Xe(o).sound,...e}[t]??e.other}function Rd({kind:t,start:o,end:e},s){let n=o.slice(0,10);if(_i.includes(t))return Qe({first_day:n,last_day:new Date(mt(e)-1).toISOString()},s,"numeric");let r=[...new Set([he(o,s),he(e,s)])].join("\u2013");return`${z(n,s,{weekday:"short",day:"numeric",month:"short",year:"numeric"})}, ${r}`}function Dd({heard:t},o){if(t===null)return h;let e=ye(o).heard;return t>=Cd?l`<small>${e.whole}</small>`:l`<small class="partly">
    <i class="gap" style=${F({"--share":`${100*t}%`})}></i>
    ${t?e.partly(Mt(ki*Math.max(1,Math.round(t/ki)),o)):e.none}
  </small>`}function Nd(t,o,e){let[s,n]=mn(t),r=c=>100*Math.min(1,Math.max(0,(mt(c)-s)/(n-s))),i=c=>l`<i
      class=${_i.includes(c.kind)?`stretch ${c.kind}`:""}
      style=${F({left:`${r(c.start)}%`,width:`${r(c.end)-r(c.start)}%`})}
    ></i>`,a=o.filter(c=>mt(c.end)>s&&mt(c.start)<n),d=t.first_day===t.last_day?["00:00","12:00","24:00"]:[t.first_day,t.last_day].map(c=>z(c,e,{day:"numeric",month:"short"}));return l`<figure>
    <figcaption class="header"><b>${Qe(t,e,"numeric")}</b>${Dd(t,e)}</figcaption>
    ${a.length?l`<div aria-hidden="true">
            <div class="line">${a.map(i)}</div>
            <small class="ends">${d.map(c=>l`<span>${c}</span>`)}</small>
          </div>`:h}
  </figure>`}function Id(t,o){let e=({speaker:n,text:r})=>l`<blockquote><span class="soft">${n??et(o).held.unnamed}</span> <q>${r}</q></blockquote>`,s=[Rd(t,o),t.people.join(", "),t.rooms.join(", ")].filter(Boolean).join(" \xB7 ");return l`<li><b>${Md(t,o)}</b><small>${s}</small>${t.quotes.map(e)}</li>`}function Si({span:t,versus:o,evidence:e},s,n){return l`${[t,o?.span].map(r=>r&&Nd(r,e,n))}
  ${e.length?l`<ol class="rows" role="list" tabindex="-1" aria-label=${ye(n).evidence}>
          ${e.slice(0,s).map(r=>Id(r,n))}
        </ol>`:h}`}var Cd,ki,_i,Ai=u(()=>{"use strict";y();je();ho();mo();R();Le();K();pn();un();Cd=.95,ki=.05,_i=["week","before","after"]});var Ti,Ei=u(()=>{"use strict";y();Ti=$`
  .level {
    gap: 6px;
  }
  /* It stays on the page while empty, or screen readers would miss the first answer. */
  .reply:not(:has(*)) {
    margin-top: -16px;
  }
  .reply .header:first-child,
  figure .header:first-child {
    margin: 0;
  }
  .reply p {
    max-width: 75ch;
    font-size: 1.05rem;
    line-height: 1.5;
  }
  .verdict {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 3px 12px 3px 8px;
    border: 1px solid var(--soft);
    border-radius: 14px;
  }
  /* Never a lamp's colour: "yes" is as often about a quarrel as about a laugh. */
  [data-verdict="yes"],
  [data-verdict="answered"] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  [data-verdict="unknown"] {
    border-style: dashed;
  }
  .offers .chip {
    padding-block: 6px;
    font-weight: 400;
    text-align: start;
  }
  .partly {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .partly i {
    flex: none;
    width: 22px;
    height: 22px;
    border: 1px solid var(--soft);
    border-radius: 50%;
    background: conic-gradient(var(--soft) var(--share), transparent 0), var(--hatch);
  }
  .line {
    position: relative;
    height: 24px;
    margin: 8px 2px 2px;
    border-radius: 4px;
    background: var(--wash);
  }
  .line i {
    position: absolute;
    inset-block: 3px;
    min-width: 4px;
    margin-left: -2px;
    border-radius: 2px;
    background: var(--accent);
  }
  .line .stretch {
    margin: 0;
    border-inline: 1px solid var(--paper);
  }
  .line .before {
    opacity: 0.4;
  }
  .ends {
    display: flex;
    justify-content: space-between;
  }
  .rows li {
    position: relative;
    margin-left: 5px;
    padding: 0 0 14px 18px;
    border-left: 2px solid var(--rule);
  }
  .rows li:last-child {
    padding-bottom: 0;
  }
  .rows li::before {
    content: "";
    position: absolute;
    top: 4px;
    left: -7px;
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: var(--accent);
  }
  blockquote {
    margin: 6px 0 0;
  }
  q {
    white-space: pre-wrap;
  }
`});var Pd,Oi,Ld,Wd,jd,Ue,gn=u(()=>{"use strict";y();T();pe();C();D();I();Y();pn();Ai();Ei();un();Pd=400,Oi=5,Ld=3*6e4,Wd=1e3,jd={yes:"tick",answered:"tick",no:"dash",unknown:"question",refused:"shield"},Ue=class extends P{constructor(){super();this.shown=Oi;this.touched=0;this.suggested=new b(this,()=>({type:"homesense/ask/suggestions",language:this.hass.locale.language}));this.touch=()=>{this.touched=Date.now(),this.watch??(this.watch=window.setInterval(()=>{Date.now()-this.touched>=Ld&&this.clear()},Wd))};this.clear=()=>{window.clearInterval(this.watch),this.turn=this.context=this.failure=this.watch=void 0,this.box?.form?.reset()};for(let e of["pointerdown","keydown","input","wheel"])this.addEventListener(e,this.touch,{passive:!0})}connectedCallback(){super.connectedCallback(),window.addEventListener("pagehide",this.clear)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener("pagehide",this.clear),this.clear()}willUpdate(e){super.willUpdate(e),this.household||this.clear()}get box(){return this.hasUpdated?this.renderRoot.querySelector("input"):null}ask(e){if(!e)return;let[s,{language:n},{country:r}]=[{question:e},this.hass.locale,this.hass.config],i=r&&!n.includes("-")?`${n}-${r}`:n;[this.turn,this.shown,this.failure]=[s,Oi,void 0],this.touch();let a={type:"homesense/ask",question:e,language:n,locale:i,context:this.context};this.hass.connection.sendMessagePromise(a).then(d=>{this.turn===s&&([this.turn,this.context]=[{question:e,answer:d},d.context??void 0],d.verdict!=="refused"&&this.box?.value.trim()===e&&this.box.form?.reset(),this.touch())},d=>{this.turn===s&&([this.turn,this.context,this.failure]=[void 0,void 0,d])})}corner(){let[e,s]=[ye(this.hass).level,this.suggested.answer?.level];return s&&l`<small class="level row">${s==="resident"?v("lock"):h}${e[s]}</small>`}body(){let[e,s]=[ye(this.hass),this.turn?.answer],n=W(r=>{this.ask(r("question"))});return l`<form class="wrap" autocomplete="off" @submit=${n}>
        <label class="field">
          ${this.context?e.next:e.question}
          <input
            name="question"
            required
            maxlength=${Pd}
            autocomplete="off"
            spellcheck="false"
            enterkeyhint="go"
          />
        </label>
        <button class="primary">${e.ask}</button>
      </form>
      ${this.trouble()}
      <div class="reply" tabindex="-1" aria-live="polite" aria-atomic="true">${this.reply()}</div>
      ${s&&this.grounds(s)} ${this.offers(s)} ${s&&this.footer()}`}reply(){if(!this.turn)return h;let[e,{question:s,answer:n}]=[ye(this.hass),this.turn],r=n&&l`<b class="verdict" data-verdict=${n.verdict}
        >${v(jd[n.verdict])}${e.verdict[n.verdict]}</b
      >`;return l`<div class="panel stack">
      <div class="header">
        <h3>${s}</h3>
        ${r}
      </div>
      ${n?l`<p lang=${n.language}>${n.answer}</p>`:l`<small>${e.looking}</small>`}
    </div>`}grounds(e){let s=e.evidence.length-this.shown,n=()=>{this.shown=1/0,this.focusOn(".rows")};return l`${Si(e,this.shown,this.hass)}
    ${s>0?l`<div><button @click=${n}>${ye(this.hass).more(s)}</button></div>`:h}`}offers(e){if(this.turn&&!e)return h;let[s,n]=[ye(this.hass),e&&fi(e)],r=e?[...n?[s.before[n]]:[],...e.suggestions]:this.suggested.answer?.questions,i=a=>l`<button class="chip" @click=${()=>{this.ask(a),this.focusOn(".reply")}}>${a}</button>`;return r?.length?l`<div class="offers wrap" role="group" aria-label=${s.suggested}>${r.map(i)}</div>`:h}footer(){let e=ye(this.hass),s=()=>{this.clear(),this.focusOn("form button")};return l`<div class="row ruled">
      <small class="grow">${e.clears}</small><button @click=${s}>${e.clear}</button>
    </div>`}};Ue.kind={tag:"homesense-ask-card",words:ye,size:7,minColumns:9},Ue.styles=[O,j,Ti],g([w()],Ue.prototype,"turn",2),g([w()],Ue.prototype,"shown",2)});var fn,Ud,Ci,te,Hi,wn,po,xf,kf,Mi=u(()=>{Ce();fn=Symbol.for(""),Ud=t=>{if(t?.r===fn)return t?._$litStatic$},Ci=t=>({_$litStatic$:t,r:fn}),te=(t,...o)=>({_$litStatic$:o.reduce((e,s,n)=>e+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(s)+t[n+1],t[0]),r:fn}),Hi=new Map,wn=t=>(o,...e)=>{let s=e.length,n,r,i=[],a=[],d,c=0,p=!1;for(;c<s;){for(d=o[c];c<s&&(r=e[c],(n=Ud(r))!==void 0);)d+=n+o[++c],p=!0;c!==s&&a.push(r),i.push(d),c++}if(c===s&&i.push(o[s]),p){let m=i.join("$$lit$$");(o=Hi.get(m))===void 0&&(i.raw=i,Hi.set(m,o=i)),e=a}return t(o,...e)},po=wn(l),xf=wn(ee),kf=wn(gr)});var uo=u(()=>{Mi()});function yn(t,o){let[e,s]=[0,0];return n=>{let r=[];for(let i of n){for(;s<o;s+=t)r.push(e+(i-e)*s/o);[e,s]=[i,s-o]}return r}}function Ri(t){let o=new DataView(new ArrayBuffer(2*t.length));return t.forEach((e,s)=>{o.setInt16(2*s,Math.max(-32768,Math.min(32767,Math.round(e*32768))),!0)}),new Uint8Array(o.buffer)}function Di(t){let o=new DataView(Uint8Array.from(atob(t),e=>e.charCodeAt(0)).buffer);return Float32Array.from({length:o.byteLength>>1},(e,s)=>o.getInt16(2*s,!0)/32768)}var Ni=u(()=>{"use strict"});function Qt(){return window.isSecureContext?"mediaDevices"in navigator&&"AudioContext"in window?void 0:"unsupported":"insecure"}var Pi,qd,Fd,zd,Bd,vn,Vd,go,fo=u(()=>{"use strict";Ni();Pi=480,qd=7e3,Fd=[-5.72,-3.01,5.72],zd=.1,Bd=.7,vn=1024,Vd=`registerProcessor("tap", class extends AudioWorkletProcessor {
  block = new Float32Array(${vn});
  filled = 0;
  process([[input = new Float32Array(128)]]) {
    for (const sample of input) {
      this.block[this.filled++] = sample;
      if (this.filled < ${vn}) continue;
      this.port.postMessage(this.block);
      this.filled = 0;
    }
    return true;
  }
});`;go=class{constructor(){this.context=new AudioContext;this.speaker=this.lowPass(this.context.destination);this.widen=yn(16e3,this.context.sampleRate);this.nodes=[];this.closed=!1;this.due=0}async open(o,e){this.resume();let s={echoCancellation:!0,noiseSuppression:!0,autoGainControl:!0,channelCount:1},n=this.stream=await navigator.mediaDevices.getUserMedia({audio:s});if(this.closed){this.close();return}for(let c of n.getTracks())c.addEventListener("ended",e);let[r,i]=[yn(this.context.sampleRate,16e3),[]],a=await this.tap(c=>{for(i.push(...r(c));i.length>=Pi;)o(Ri(i.splice(0,Pi)))}),d=this.context.createMediaStreamSource(n);d.connect(this.lowPass(a)),a.connect(this.context.destination),this.nodes=[d,a],this.resume(),this.keepAwake()}play(o){let{currentTime:e,sampleRate:s}=this.context,n=this.widen(Di(o));if(!n.length||this.due>(e+Bd)*s)return;this.due<=e*s&&(this.due=Math.round((e+zd)*s));let[r,i]=[this.context.createBufferSource(),this.context.createBuffer(1,n.length,s)];i.getChannelData(0).set(n),r.buffer=i,r.connect(this.speaker),r.start(this.due/s),this.due+=n.length}close(){this.closed=!0;for(let o of this.stream?.getTracks()??[])o.stop();for(let o of this.nodes.splice(0))o.disconnect();this.awake?.release().catch(()=>{}),this.context.close().catch(()=>{})}resume(){this.context.resume().catch(()=>{})}async keepAwake(){"wakeLock"in navigator&&(this.awake=await navigator.wakeLock.request("screen").catch(()=>{})),this.closed&&this.close()}lowPass(o){return Fd.reduce((e,s)=>{let n=new BiquadFilterNode(this.context,{frequency:Math.min(qd,.45*this.context.sampleRate),Q:s});return n.connect(e),n},o)}async tap(o){let e=URL.createObjectURL(new Blob([Vd],{type:"text/javascript"}));try{await this.context.audioWorklet.addModule(e);let s=new AudioWorkletNode(this.context,"tap",{channelCount:1,channelCountMode:"explicit"});return s.port.onmessage=n=>{o(n.data)},s}catch{let s=this.context.createScriptProcessor(2*vn,1,1);return s.onaudioprocess=n=>{o(n.inputBuffer.getChannelData(0))},s}finally{URL.revokeObjectURL(e)}}}});var Gd,Yd,Jt,bn=u(()=>{"use strict";fo();Gd=32e3,Yd={NotAllowedError:"microphone_denied",SecurityError:"microphone_denied",NotFoundError:"microphone_missing"},Jt=class{constructor(o,e,s,n={type:"homesense/call",resident_id:o.id}){this.person=o;this.connection=e;this.changed=s;this.message=n;this.stage="microphone";this.reason="";this.connected=!0;this.hangUp=()=>{this.end("you")};this.take=o=>{if(!this.over)switch(o.type){case"ready":this.handler=o.handler_id;break;case"audio":this.stage==="open"&&this.handset?.play(o.pcm);break;case"ringing":case"open":this.stage=o.type,o.type==="open"&&(this.opened=Date.now()),this.tick();break;case"refused":case"ended":this.end(o.reason,o.type)}};this.tick=()=>{this.changed(),this.stage==="open"&&window.setTimeout(this.tick,1e3-(Date.now()-(this.opened??0))%1e3)};this.send=o=>{let{socket:e}=this.connection;this.stage!=="open"||this.handler===void 0||e?.readyState!==WebSocket.OPEN||e.bufferedAmount<=Gd&&e.send(Uint8Array.of(this.handler,...o))};this.drop=()=>{this.connected=!1,this.end("disconnected")};e.addEventListener("disconnected",this.drop),window.addEventListener("pagehide",this.hangUp),this.dial()}get over(){return this.stage==="refused"||this.stage==="ended"}end(o,e="ended"){this.over||([this.stage,this.reason]=[e,o],this.handset?.close(),window.removeEventListener("pagehide",this.hangUp),this.connection.removeEventListener("disconnected",this.drop),this.leave(),this.changed())}async dial(){try{this.handset=new go,await this.handset.open(this.send,()=>{this.end("microphone_lost")})}catch(o){this.end(Yd[o.name]??"microphone_failed","refused")}this.over||(this.stage="dialling",this.changed(),this.connection.subscribeMessage(this.take,this.message,{resubscribe:!1}).then(o=>{this.unsubscribe=o,this.over&&this.leave()},o=>{this.end(o.code??"other","refused")}))}leave(){this.connected&&this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0}}});function xn({stage:t,reason:o},e){let s=e[t==="refused"?t:"ended"];return s[o]??s.other}function wo(t,o,e){let{person:s,stage:n,opened:r,over:i}=t,a=n==="open"&&r?(Date.now()-r)/1e3:void 0;return l`<div class="call panel" data-stage=${n}>
    ${$n(s.name)}<b>${s.name}</b>
    <p id="stage" role="status">
      ${n==="refused"||n==="ended"?xn(t,o):o.stage[n]}
    </p>
    ${a===void 0?h:l`<p role="timer">${Bt(a)}</p>
            <small>${o.takeTurns}</small>`}
    <button class=${i?"":"danger"} aria-describedby="stage" @click=${i?e:t.hangUp}>
      ${i?o.close:o.hangUp}
    </button>
  </div>`}var $n,kn=u(()=>{"use strict";y();R();$n=t=>l`<span class="initial" aria-hidden="true">${Array.from(t)[0]}</span>`});var yo,_n=u(()=>{"use strict";y();yo=$`
  .initial {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--tint);
    color: var(--accent);
    font-size: 1.15rem;
    font-weight: 500;
  }
  .call {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 10px;
    padding: 24px 16px;
    text-align: center;
  }
  .call .initial {
    width: 72px;
    height: 72px;
    margin-bottom: 4px;
    font-size: 2rem;
  }
  .call[data-stage="open"] .initial {
    background: var(--green);
    color: var(--on-green);
  }
  .call b {
    font-size: 1.2rem;
  }
  .call button {
    min-width: 160px;
    min-height: 48px;
    margin-top: 6px;
    border-radius: 24px;
  }
  [role="timer"] {
    font-size: 1.2rem;
    font-variant-numeric: tabular-nums;
  }
  @media (prefers-reduced-motion: no-preference) {
    .call[data-stage="ringing"] .initial {
      animation: ring 1.6s ease-out infinite;
    }
  }
  @keyframes ring {
    from {
      box-shadow: 0 0 0 0 var(--accent);
    }
    to {
      box-shadow: 0 0 0 16px transparent;
    }
  }
  [aria-expanded="true"] {
    background-color: var(--tint);
  }
  .person button {
    flex: none;
  }
  .person .primary[aria-disabled="true"] {
    border-color: var(--rule);
    color: inherit;
  }
  details.ruled {
    margin-bottom: -8px;
    padding-top: 7px;
  }
  details .stack {
    padding: 4px 0 8px;
  }
  @container (max-width: 440px) {
    .person button {
      width: 44px;
      height: 44px;
      padding: 0;
      border-radius: 50%;
    }
    .person button span {
      display: none;
    }
  }
`});var Li,Wi=u(()=>{"use strict";Li={picker:{name:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1 HomeSense",description:"\u039A\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03BD \u03AE \u03C3\u03C4\u03B5\u03AF\u03BB\u03C4\u03B5 \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1, \u03CC\u03C0\u03BF\u03C5 \u03BA\u03B9 \u03B1\u03BD \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9."},title:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1",nobody:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C2. \u039F \u03BA\u03B1\u03B8\u03AD\u03BD\u03B1\u03C2 \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.",tooOld:"\u0397 \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BD\u03B5\u03CC\u03C4\u03B5\u03C1\u03BF \u03C0\u03C1\u03CC\u03C3\u03B8\u03B5\u03C4\u03BF HomeSense.",call:"\u039A\u03BB\u03AE\u03C3\u03B7",callName:t=>`\u039A\u03BB\u03AE\u03C3\u03B7: ${t}`,hangUp:"\u03A4\u03B5\u03C1\u03BC\u03B1\u03C4\u03B9\u03C3\u03BC\u03CC\u03C2",close:"\u039A\u03BB\u03B5\u03AF\u03C3\u03B9\u03BC\u03BF",takeTurns:"\u0391\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03C0\u03BB\u03B5\u03C5\u03C1\u03AC \u03BA\u03AC\u03B8\u03B5 \u03C6\u03BF\u03C1\u03AC. \u039F\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B4\u03B5\u03BD \u03B7\u03C7\u03BF\u03B3\u03C1\u03B1\u03C6\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9 \u03C0\u03BF\u03C4\u03AD.",place:{unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",probably:t=>`\u039C\u03AC\u03BB\u03BB\u03BF\u03BD: ${t}`,now:"\u03BC\u03CC\u03BB\u03B9\u03C2 \u03C4\u03CE\u03C1\u03B1",ago:t=>`\u03C0\u03C1\u03B9\u03BD \u03B1\u03C0\u03CC ${t}`},hindrance:{insecure:"\u039F\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF, \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03C0\u03C1\u03BF\u03B3\u03C1\u03AC\u03BC\u03BC\u03B1\u03C4\u03B1 \u03C0\u03B5\u03C1\u03B9\u03AE\u03B3\u03B7\u03C3\u03B7\u03C2 \u03B4\u03B5\u03BD \u03C4\u03BF \u03B4\u03AF\u03BD\u03BF\u03C5\u03BD \u03C3\u03B5 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B1 \u03BC\u03B5 \u03B1\u03C0\u03BB\u03CC HTTP. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03BA\u03B1\u03BB\u03AD\u03C3\u03B5\u03C4\u03B5, \u03B1\u03BD\u03BF\u03AF\u03BE\u03C4\u03B5 \u03C4\u03BF Home Assistant \u03C3\u03B5 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 https://. \u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03B5\u03B4\u03CE.",unsupported:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03C0\u03C1\u03CC\u03B3\u03C1\u03B1\u03BC\u03BC\u03B1 \u03B4\u03B5\u03BD \u03B4\u03AF\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03C3\u03C4\u03B9\u03C2 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B5\u03C2, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03BA\u03B1\u03BB\u03B5\u03AF. \u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03B5\u03B4\u03CE."},stage:{microphone:"\u0391\u03BD\u03B1\u03BC\u03BF\u03BD\u03AE \u03B3\u03B9\u03B1 \u03C4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03CC \u03C3\u03B1\u03C2\u2026",dialling:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B7\u2026",ringing:"\u03A7\u03C4\u03C5\u03C0\u03AC\u2026",open:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AC\u03BD\u03BF\u03B9\u03BE\u03B5. \u03A3\u03B1\u03C2 \u03B1\u03BA\u03BF\u03CD\u03BD."},refused:{no_consent:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1. \u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B3\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2.",no_speaker:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03CC\u03C0\u03BF\u03C5 \u03B4\u03AD\u03C7\u03B5\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03BC\u03B5 \u03B7\u03C7\u03B5\u03AF\u03BF.",busy:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03AE\u03B4\u03B7 \u03AC\u03BB\u03BB\u03B7 \u03BA\u03BB\u03AE\u03C3\u03B7. \u03A4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03B4\u03AD\u03C7\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03BA\u03AC\u03B8\u03B5 \u03C6\u03BF\u03C1\u03AC.",not_found:"\u0394\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03B9\u03B1 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD.",not_allowed:"\u0391\u03C5\u03C4\u03CC\u03C2 \u03BF \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03B1\u03BB\u03B5\u03AF.",microphone_denied:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03B5\u03BD \u03B5\u03C0\u03B9\u03C4\u03C1\u03AC\u03C0\u03B7\u03BA\u03B5. \u0395\u03C0\u03B9\u03C4\u03C1\u03AD\u03C8\u03C4\u03B5 \u03C4\u03BF \u03C3\u03C4\u03B9\u03C2 \u03C1\u03C5\u03B8\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03C4\u03BF\u03C5 \u03C0\u03C1\u03BF\u03B3\u03C1\u03AC\u03BC\u03BC\u03B1\u03C4\u03BF\u03C2 \u03BA\u03B1\u03B9 \u03BA\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC.",microphone_missing:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF.",microphone_failed:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03B5\u03BD \u03AC\u03BD\u03BF\u03B9\u03BE\u03B5. \u038A\u03C3\u03C9\u03C2 \u03C4\u03BF \u03C7\u03C1\u03B7\u03C3\u03B9\u03BC\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF \u03AC\u03BB\u03BB\u03B7 \u03B5\u03C6\u03B1\u03C1\u03BC\u03BF\u03B3\u03AE.",other:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC."},ended:{you:"\u03A4\u03B5\u03C1\u03BC\u03B1\u03C4\u03AF\u03C3\u03B1\u03C4\u03B5 \u03C4\u03B7\u03BD \u03BA\u03BB\u03AE\u03C3\u03B7.",hung_up:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03C4\u03B5\u03C1\u03BC\u03B1\u03C4\u03AF\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03AC\u03BB\u03BB\u03B7 \u03C0\u03BB\u03B5\u03C5\u03C1\u03AC.",no_answer:"\u0394\u03B5\u03BD \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B5 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2.",silence:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03BC\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03BC\u03B5\u03B3\u03AC\u03BB\u03B7 \u03C3\u03B9\u03C9\u03C0\u03AE.",time_limit:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03C6\u03C4\u03B1\u03C3\u03B5 \u03C4\u03BF \u03CC\u03C1\u03B9\u03BF \u03C4\u03C9\u03BD 15 \u03BB\u03B5\u03C0\u03C4\u03CE\u03BD.",paused:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03B5\u03C0\u03B5\u03B9\u03B4\u03AE \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03BC\u03C0\u03AE\u03BA\u03B5 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7.",interrupted:"\u039C\u03B9\u03B1 \u03B5\u03C0\u03B5\u03AF\u03B3\u03BF\u03C5\u03C3\u03B1 \u03B1\u03BD\u03B1\u03BA\u03BF\u03AF\u03BD\u03C9\u03C3\u03B7 \u03B4\u03B9\u03AD\u03BA\u03BF\u03C8\u03B5 \u03C4\u03B7\u03BD \u03BA\u03BB\u03AE\u03C3\u03B7.",lost:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03BA\u03CC\u03C0\u03B7\u03BA\u03B5.",disconnected:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03B5\u03C0\u03B5\u03B9\u03B4\u03AE \u03C7\u03AC\u03B8\u03B7\u03BA\u03B5 \u03B7 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03BF Home Assistant.",microphone_lost:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03B5\u03C0\u03B5\u03B9\u03B4\u03AE \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B7\u03C3\u03B5 \u03C4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03CC \u03C3\u03B1\u03C2.",other:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5."},message:{name:"\u039C\u03AE\u03BD\u03C5\u03BC\u03B1",to:t=>`\u039C\u03AE\u03BD\u03C5\u03BC\u03B1 \u03C0\u03C1\u03BF\u03C2: ${t}`,ifUnknown:"\u0391\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",fallback:{wait:"\u0391\u03BD\u03B1\u03BC\u03BF\u03BD\u03AE \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1",everywhere:"\u039D\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03C0\u03B1\u03BD\u03C4\u03BF\u03CD",phone:"\u03A3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF"},send:"\u0391\u03C0\u03BF\u03C3\u03C4\u03BF\u03BB\u03AE",sending:"\u0391\u03C0\u03BF\u03C3\u03C4\u03AD\u03BB\u03BB\u03B5\u03C4\u03B1\u03B9\u2026",cloud:"\u03A4\u03BF \u03B5\u03BA\u03C6\u03C9\u03BD\u03B5\u03AF \u03B7 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant. \u0391\u03C5\u03C4\u03AE \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C4\u03BF\u03C5 \u03C4\u03B7\u03BB\u03B5\u03C6\u03CE\u03BD\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B5\u03C2 cloud.",played:"\u03A4\u03BF \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",pushed:"\u03A3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5 \u03C3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF.",waiting:{not_heard:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03BE\u03B1\u03BD\u03AC \u03B7 \u03C6\u03C9\u03BD\u03AE \u03C4\u03BF\u03C5 \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7, \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1.",no_speaker:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03B2\u03C1\u03B5\u03B8\u03B5\u03AF \u03BF \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7\u03C2 \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BC\u03B5 \u03B7\u03C7\u03B5\u03AF\u03BF, \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1.",quiet_hours:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2. \u0398\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03B1\u03BD \u03C4\u03B5\u03BB\u03B5\u03B9\u03CE\u03C3\u03BF\u03C5\u03BD \u03BC\u03AD\u03C3\u03B1 \u03C3\u03B5 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1.",busy:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03C4\u03B7 \u03C3\u03B5\u03B9\u03C1\u03AC \u03C4\u03BF\u03C5.",private:"\u03A0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C6\u03B8\u03B7\u03BA\u03B5. \u039F \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7\u03C2 \u03B4\u03B5\u03BD \u03BC\u03BF\u03B9\u03C1\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03CC \u03C4\u03BF\u03C5, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B8\u03B1 \u03BC\u03AC\u03B8\u03B5\u03C4\u03B5 \u03B1\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",other:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9, \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1."},failed:{no_consent:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1.",no_speaker:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B7\u03C7\u03B5\u03AF\u03BF \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF.",no_audio:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B7 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant \u03B4\u03B5\u03BD \u03AD\u03B4\u03C9\u03C3\u03B5 \u03AE\u03C7\u03BF. \u0395\u03BB\u03AD\u03B3\u03BE\u03C4\u03B5 \u03CC\u03C4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03C1\u03C5\u03B8\u03BC\u03B9\u03C3\u03C4\u03B5\u03AF.",no_phone:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B4\u03B5\u03BD \u03B2\u03C1\u03AD\u03B8\u03B7\u03BA\u03B5 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF.",quiet_hours:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B5\u03AF\u03BD\u03B1\u03B9 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2.",busy:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03BF\u03C5\u03BD \u03C0\u03AC\u03C1\u03B1 \u03C0\u03BF\u03BB\u03BB\u03AC \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1.",other:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5."}},household:"\u0393\u03B9\u03B1 \u03CC\u03BB\u03BF \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",quiet:{name:"\u038F\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",help:"\u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03BF\u03C5\u03BD, \u03B5\u03BA\u03C4\u03CC\u03C2 \u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B5\u03C0\u03B5\u03AF\u03B3\u03BF\u03BD\u03C4\u03B1, \u03BA\u03B1\u03B9 \u03BC\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03C7\u03C4\u03C5\u03C0\u03AC \u03BC\u03CC\u03BD\u03BF \u03CC\u03C0\u03BF\u03C5 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B3\u03BD\u03C9\u03C3\u03C4\u03CC \u03CC\u03C4\u03B9 \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03BF \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7\u03C2."},carry:{name:"\u039C\u03B5\u03C4\u03B1\u03C6\u03BF\u03C1\u03AC \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03C9\u03BD",help:"\u039C\u03B9\u03B1 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03C0\u03BF\u03C5 \u03B1\u03C1\u03C7\u03AF\u03B6\u03B5\u03B9 \u03BC\u03B5 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03B5\u03BA\u03B5\u03AF \u03C0\u03BF\u03C5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9, \u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B3\u03BD\u03C9\u03C3\u03C4\u03CC \u03CC\u03C4\u03B9 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."}}});var ji,Ui=u(()=>{"use strict";ji={picker:{name:"HomeSense intercom",description:"Call someone, or send a message, to wherever they are at home."},title:"Intercom",nobody:"Nobody else has joined yet. Each person joins in the Me card.",tooOld:"The intercom needs a newer HomeSense add-on.",call:"Call",callName:t=>`Call ${t}`,hangUp:"Hang up",close:"Close",takeTurns:"One side is heard at a time. Calls are never recorded.",place:{unknown:"Room not known",probably:t=>`Probably ${t}`,now:"just now",ago:t=>`${t} ago`},hindrance:{insecure:"Calls need a microphone, and browsers give none to a page on plain HTTP. Open Home Assistant at an https:// address to call. Messages work here.",unsupported:"This browser or app gives pages no microphone, so it cannot call. Messages work here."},stage:{microphone:"Waiting for your microphone\u2026",dialling:"Calling\u2026",ringing:"Ringing\u2026",open:"The call is open. They can hear you."},refused:{no_consent:"They have not agreed to the intercom. They can do so in the Me card.",paused:"Listening is paused, so no call can be made.",no_speaker:"No room that they take calls in has a sentinel with a speaker.",busy:"Another call is under way. The house takes one at a time.",not_found:"They are no longer a resident.",not_allowed:"This login may not make calls.",microphone_denied:"The microphone was not allowed. Allow it in the browser\u2019s or the app\u2019s settings, and call again.",microphone_missing:"This device has no microphone.",microphone_failed:"The microphone could not be opened. Another app may be using it.",other:"The call could not be made. Please try again."},ended:{you:"You hung up.",hung_up:"The call was ended at the other end.",no_answer:"There was no answer.",silence:"The call ended after a long silence.",time_limit:"The call reached its limit of 15 minutes.",paused:"The call ended because listening was paused.",interrupted:"An urgent announcement ended the call.",lost:"The call was cut off.",disconnected:"The call ended because the connection to Home Assistant dropped.",microphone_lost:"The call ended because your microphone stopped.",other:"The call has ended."},message:{name:"Message",to:t=>`Message to ${t}`,ifUnknown:"If their room is not known",fallback:{wait:"Wait, up to an hour",everywhere:"Play it everywhere",phone:"Send to their phone"},send:"Send",sending:"Sending\u2026",cloud:"It is read out by Home Assistant\u2019s text-to-speech. That, and a phone\u2019s notifications, may be cloud services.",played:"It was played.",pushed:"It was sent to their phone.",waiting:{not_heard:"It waits until they are next heard, for up to an hour.",no_speaker:"It waits until they are in a room with a speaker, for up to an hour.",quiet_hours:"It is quiet hours. It plays if they end within the hour.",busy:"It waits for its turn.",private:"It was taken. They do not share their room, so you are not told whether it plays.",other:"It waits, for up to an hour."},failed:{no_consent:"Not sent: they have not agreed to the intercom.",no_speaker:"Not sent: there is no speaker to play it.",no_audio:"Not sent: Home Assistant\u2019s text-to-speech gave no sound. Check that one is set up.",no_phone:"Not sent: their phone could not be reached.",quiet_hours:"Not sent: it is quiet hours.",busy:"Not sent: too many messages are waiting.",other:"It was not sent."}},household:"For the whole household",quiet:{name:"Quiet hours",help:"Messages wait unless they are urgent, and a call rings only where its person is known to be."},carry:{name:"Carry questions",help:"A question that begins with someone\u2019s name is played to them, if they are known to be in another room."}}});var ue,vo=u(()=>{"use strict";V();Wi();Ui();ue=E(ji,{el:Li})});function Dt(t,o,e){return(o?.rooms.find(s=>s.id===t)??e.areas?.[t])?.name??t}var bo=u(()=>{"use strict"});var Kd,Z,qe=u(()=>{"use strict";y();Y();Kd=$`
  :host {
    font-size: 16px;
  }
  h3 {
    font-size: 1.2em;
    outline: none;
  }
  h3:focus-visible {
    outline: none;
  }
  h4,
  b {
    font-size: 1em;
  }
  small {
    font-size: 0.9em;
  }
  button,
  .chip {
    min-height: 44px;
    border-radius: 22px;
    overflow-wrap: normal;
  }
  .round {
    flex: none;
    width: 44px;
  }
  .quiet {
    flex: none;
    padding: 4px 10px;
    border-color: transparent;
    color: var(--accent);
  }
  .add {
    padding-left: 12px;
    color: var(--accent);
  }
  .segments {
    border-radius: 22px;
  }
  .heading {
    justify-content: space-between;
  }
  .items > li {
    gap: 8px;
    padding: 12px 0;
    border-top: 1px solid var(--rule);
  }
  .items > li:last-child {
    padding-bottom: 0;
  }
  .prose {
    white-space: pre-line;
  }
  .sentence::first-letter {
    text-transform: uppercase;
  }
  .stack > .field {
    flex: none;
  }
  .field input,
  select {
    width: 100%;
    height: 44px;
  }
  textarea {
    padding: 10px;
    border: 1px solid var(--soft);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font: inherit;
    resize: vertical;
  }
  details > .stack {
    padding-top: 4px;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
    gap: 32px 48px;
  }
  .columns > .stack {
    gap: 32px;
  }
`,Z=[O,Kd]});var ge,$o=u(()=>{"use strict";V();ge=E({kind:{emergency:"Help was called",concern:"A health worry was mentioned",trend:"Several low or worried remarks",stillness:"Unusually still",gap:"A long gap in listening"},cause:{words:"A call for help",button:"The help button was pressed",crash:"A crash, then silence",smoke_alarm:"A smoke alarm"},since:t=>`since ${t}`,asking:"The room is being asked whether help is needed.",answer:{yes:"Asked whether help was needed, someone said yes.",no:"Asked whether help was needed, someone said no.",silence:"The room was asked, and nobody answered.",unclear:"The room was asked, and the answer was not clear.",other_voice:"Someone said no, but it may not have been their voice.",unasked:"The room could not be asked."},undelivered:"It has not reached anyone\u2019s phone yet.",turn:t=>`${t} is being alerted.`,householdsTurn:"The whole household is being alerted.",someone:"Someone",acknowledgedBy:(t,o)=>`${t} acknowledged it (${o}).`,calledOff:t=>`It was called off (${t}).`,droppedIn:(t,o)=>`${t} dropped in (${o}).`,acknowledge:"I\u2019ll see to it",callOff:"I\u2019m all right",dropIn:t=>`Drop in: ${t}`,hindrance:{insecure:"To drop in, open Home Assistant at an https:// address. Browsers give no microphone to any other.",unsupported:"This browser or app gives pages no microphone, so it cannot drop in."},refused:{no_speaker:"That room is off, or has no sentinel that can take a call.",busy:"Another carer has already dropped in.",not_found:"That alert is gone.",not_allowed:"Only a carer can drop in, and only during an emergency."},unknown:"The alerts could not be fetched, so there may be one that is not shown.",earlier:"Earlier alerts",withWords:"Carers may read the words behind an alert.",withoutWords:"The words behind an alert are not kept.",none:"None was recorded in the last 90 days."},{el:{kind:{emergency:"\u0396\u03B7\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1",concern:"\u0391\u03BD\u03B1\u03C6\u03AD\u03C1\u03B8\u03B7\u03BA\u03B5 \u03B1\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03C5\u03B3\u03B5\u03AF\u03B1",trend:"\u0391\u03C1\u03BA\u03B5\u03C4\u03AD\u03C2 \u03C6\u03C1\u03AC\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03BA\u03BF\u03BA\u03B5\u03C6\u03B9\u03AC\u03C2 \u03AE \u03B1\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",stillness:"\u0391\u03C3\u03C5\u03BD\u03AE\u03B8\u03B9\u03C3\u03C4\u03B7 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1",gap:"\u039C\u03B5\u03B3\u03AC\u03BB\u03BF \u03BA\u03B5\u03BD\u03CC \u03C3\u03C4\u03B7\u03BD \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7"},cause:{words:"\u039A\u03BB\u03AE\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1",button:"\u03A0\u03B1\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5 \u03C4\u03BF \u03BA\u03BF\u03C5\u03BC\u03C0\u03AF \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2",crash:"\u0393\u03B4\u03BF\u03CD\u03C0\u03BF\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B5\u03C4\u03AC \u03C3\u03B9\u03C9\u03C0\u03AE",smoke_alarm:"\u03A3\u03C5\u03BD\u03B1\u03B3\u03B5\u03C1\u03BC\u03CC\u03C2 \u03BA\u03B1\u03C0\u03BD\u03BF\u03CD"},since:t=>`\u03B1\u03C0\u03CC ${t}`,asking:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B1\u03BD \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1.",answer:{yes:"\u03A3\u03C4\u03B7\u03BD \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03B1\u03BD \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1, \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03AF\u03C0\u03B5 \u03BD\u03B1\u03B9.",no:"\u03A3\u03C4\u03B7\u03BD \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03B1\u03BD \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1, \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03AF\u03C0\u03B5 \u03CC\u03C7\u03B9.",silence:"\u0388\u03B3\u03B9\u03BD\u03B5 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B5 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2.",unclear:"\u0388\u03B3\u03B9\u03BD\u03B5 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BA\u03B1\u03B9 \u03B7 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7 \u03B4\u03B5\u03BD \u03AE\u03C4\u03B1\u03BD \u03C3\u03B1\u03C6\u03AE\u03C2.",other_voice:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03AF\u03C0\u03B5 \u03CC\u03C7\u03B9, \u03B1\u03BB\u03BB\u03AC \u03AF\u03C3\u03C9\u03C2 \u03AE\u03C4\u03B1\u03BD \u03AC\u03BB\u03BB\u03B7 \u03C6\u03C9\u03BD\u03AE.",unasked:"\u0394\u03B5\u03BD \u03BC\u03C0\u03CC\u03C1\u03B5\u03C3\u03B5 \u03BD\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."},undelivered:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03C4\u03AC\u03C3\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C3\u03B5 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF.",turn:t=>`\u0395\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF\u03C4\u03B1\u03B9: ${t}.`,householdsTurn:"\u0395\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF\u03C4\u03B1\u03B9 \u03CC\u03BB\u03BF \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9.",someone:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",acknowledgedBy:(t,o)=>`\u03A4\u03BF \u03B1\u03BD\u03AD\u03BB\u03B1\u03B2\u03B5: ${t} (${o}).`,calledOff:t=>`\u0391\u03BA\u03C5\u03C1\u03CE\u03B8\u03B7\u03BA\u03B5 (${t}).`,droppedIn:(t,o)=>`\u039C\u03AF\u03BB\u03B7\u03C3\u03B5 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF: ${t} (${o}).`,acknowledge:"\u03A4\u03BF \u03B1\u03BD\u03B1\u03BB\u03B1\u03BC\u03B2\u03AC\u03BD\u03C9",callOff:"\u0395\u03AF\u03BC\u03B1\u03B9 \u03BA\u03B1\u03BB\u03AC",dropIn:t=>`\u0386\u03BC\u03B5\u03C3\u03B7 \u03BA\u03BB\u03AE\u03C3\u03B7: ${t}`,hindrance:{insecure:"\u0393\u03B9\u03B1 \u03AC\u03BC\u03B5\u03C3\u03B7 \u03BA\u03BB\u03AE\u03C3\u03B7, \u03B1\u03BD\u03BF\u03AF\u03BE\u03C4\u03B5 \u03C4\u03BF Home Assistant \u03C3\u03B5 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 https://. \u0391\u03BB\u03BB\u03B9\u03CE\u03C2 \u03BF \u03C0\u03B5\u03C1\u03B9\u03B7\u03B3\u03B7\u03C4\u03AE\u03C2 \u03B4\u03B5\u03BD \u03B4\u03AF\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF.",unsupported:"\u0391\u03C5\u03C4\u03CC\u03C2 \u03BF \u03C0\u03B5\u03C1\u03B9\u03B7\u03B3\u03B7\u03C4\u03AE\u03C2 \u03AE \u03B7 \u03B5\u03C6\u03B1\u03C1\u03BC\u03BF\u03B3\u03AE \u03B4\u03B5\u03BD \u03B4\u03AF\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03C3\u03C4\u03B9\u03C2 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B5\u03C2, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03AC\u03BC\u03B5\u03C3\u03B7 \u03BA\u03BB\u03AE\u03C3\u03B7."},refused:{no_speaker:"\u03A4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03CC \u03AE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03C0\u03BF\u03C5 \u03BD\u03B1 \u03B4\u03AD\u03C7\u03B5\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2.",busy:"\u039C\u03B9\u03BB\u03AC \u03AE\u03B4\u03B7 \u03AC\u03BB\u03BB\u03BF\u03C2 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE\u03C2.",not_found:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7 \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C0\u03B9\u03B1.",not_allowed:"\u0386\u03BC\u03B5\u03C3\u03B7 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BC\u03CC\u03BD\u03BF \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE\u03C2, \u03BA\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B7 \u03B1\u03BD\u03AC\u03B3\u03BA\u03B7."},unknown:"\u039F\u03B9 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B4\u03B5\u03BD \u03C6\u03BF\u03C1\u03C4\u03CE\u03B8\u03B7\u03BA\u03B1\u03BD, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03AF\u03C3\u03C9\u03C2 \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03B1 \u03C0\u03BF\u03C5 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9.",earlier:"\u03A0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03B5\u03C2 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2",withWords:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03BF\u03C5\u03BD \u03C4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C0\u03AF\u03C3\u03C9 \u03B1\u03C0\u03CC \u03BC\u03B9\u03B1 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7.",withoutWords:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C0\u03AF\u03C3\u03C9 \u03B1\u03C0\u03CC \u03BC\u03B9\u03B1 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9.",none:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B7\u03BA\u03B5 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 90 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2."}})});function ko({kind:t,cause:o},e){return t==="emergency"&&o?ge(e).cause[o]:ge(e).kind[t]}function _o({kind:t,room:o,rooms:e,time:s},n,r){let i=[...new Set([...o?[o]:[],...e])].map(d=>Dt(d,n,r)),a=L(s,r);return[i.join(", "),t==="stillness"||t==="gap"?ge(r).since(a):a].filter(Boolean).join(" \xB7 ")}function Es(t,o){let[e,{state:s,answer:n,turn:r,acknowledged:i}]=[ge(o),t],a=d=>L(d.time,o);return[s==="asking"&&e.asking,n&&e.answer[n],s==="open"&&!t.delivered&&e.undelivered,r&&t.delivered&&(r.name?e.turn(r.name):e.householdsTurn),i&&(i.called_off?e.calledOff(a(i)):e.acknowledgedBy(i.name??e.someone,a(i))),...t.drop_ins.map(d=>e.droppedIn(d.name??e.someone,a(d)))].filter(Boolean).join(" ")}var xo,So,Sn=u(()=>{"use strict";y();R();bo();$o();xo=$`
  blockquote {
    margin: 2px 0;
    padding-left: 12px;
    border-left: 3px solid var(--soft);
    font-style: italic;
  }
`;So=({words:t})=>t.length?l`<blockquote>${t.map(o=>l`<p>${o}</p>`)}</blockquote>`:h});var Qd,Jd,Zd,An,Nt,qi=u(()=>{"use strict";y();T();zt();R();D();ae();I();bn();fo();kn();_n();vo();bo();qe();Sn();$o();Qd=5,Jd=30,Zd=$`
  :host {
    display: contents;
  }
  .alert {
    gap: 10px;
    padding: 16px;
    border: 2px solid var(--amber-edge);
    border-radius: 16px;
    background: rgba(255, 181, 46, 0.14);
  }
  .alert .row > .icon {
    width: 32px;
    height: 32px;
  }
  .alert.settled {
    border-color: var(--rule);
    background: var(--wash);
  }
  /* The same red in both themes, which white stands out from. */
  .alert.emergency {
    --soft: #fff;
    --rule: #fff;
    --accent: #fff;
    --on-accent: #8c1d18;
    border-color: transparent;
    background: #b3261e;
    color: #fff;
  }
  .emergency h3 {
    font-size: 1.5em;
    font-weight: 700;
    line-height: 1.2;
  }
  .alert button {
    flex: 0 1 260px;
    min-height: 52px;
    border-radius: 26px;
  }
  @container (max-width: 600px) {
    .alert button {
      flex-grow: 1;
    }
  }
`,An=({state:t})=>t==="open"||t==="asking",Nt=class extends Q{constructor(){super(...arguments);this.circles=[];this.alerts=new b(this,()=>({type:"homesense/care/alerts"}),{after:()=>this.household?.care,fresh:e=>e?.alerts.some(s=>s.kind==="emergency"&&An(s))?Qd:Jd})}disconnectedCallback(){super.disconnectedCallback(),this.call?.hangUp(),this.call=void 0}render(){let{answer:e,failure:s}=this.alerts,n=e?.alerts.filter(r=>An(r)||r.may_drop_in)??[];return[this.call&&this.calling(this.call),this.forTheHousehold(n),De(n,r=>r.id,r=>this.alert(r)),s&&l`<p class="notice warn" role="alert">${v("warning")}${ge(this.hass).unknown}</p>`,this.trouble()]}forTheHousehold(e){let s=this.household?.care?.emergency;if(!s||s.acknowledged||e.some(r=>r.id===s.id))return h;let n=s.room&&Dt(s.room,this.household,this.hass);return l`<div class="alert emergency" role="alert">
      <div class="row">
        ${v("warning")}
        <div class="grow">
          <h3>${ge(this.hass).kind.emergency}</h3>
          <p>${[n,L(s.time,this.hass)].filter(Boolean).join(" \xB7 ")}</p>
        </div>
      </div>
    </div>`}alert(e){let[s,n]=[ge(this.hass),An(e)],r=this.circles.filter(f=>e.residents.includes(f.id)),i=r.length===1&&r[0]?.role==="self",a=i?"":r.map(f=>f.name).join(", "),d=()=>{this.act({type:"homesense/care/acknowledge",alert_id:e.id},()=>{this.alerts.refresh(),this.dispatchEvent(new Event("care-changed"))})},c=n?e.kind:"settled",p=e.may_drop_in&&Qt(),m=[...e.may_acknowledge?[l`<button class="primary" @click=${d}>
              ${v("tick")}${i?s.callOff:s.acknowledge}
            </button>`]:[],...e.may_drop_in&&!p&&!this.call?e.rooms.map(f=>this.dropIn(e,f)):[]];return l`<div class="alert stack ${c}" data-alert=${e.state}>
      <div class="row" role=${c==="emergency"?"alert":"status"}>
        ${v(n?"warning":"tick")}
        <div class="grow">
          <h3>${ko(e,this.hass)}</h3>
          <p>${[a,_o(e,this.household,this.hass)].filter(Boolean).join(" \xB7 ")}</p>
        </div>
      </div>
      ${So(e)} ${Es(e,this.hass)?l`<p>${Es(e,this.hass)}</p>`:h}
      ${m.length?l`<div class="wrap">${m}</div>`:h}
      ${p?l`<small>${s.hindrance[p]}</small>`:h}
    </div>`}dropIn(e,s){let n=Dt(s,this.household,this.hass),r=()=>{this.requestUpdate()};return l`<button @click=${()=>{let a={type:"homesense/care/drop_in",alert_id:e.id,room_id:s};this.call??(this.call=new Jt({id:s,name:n},this.hass.connection,r,a)),this.focusOn(".call button")}}>${v("phone")}${ge(this.hass).dropIn(n)}</button>`}calling(e){let[s,{refused:n}]=[ue(this.hass),ge(this.hass)];return wo(e,{...s,refused:{...s.refused,...n}},()=>{this.call=void 0,this.alerts.refresh(),this.focusOn(".alert button")})}};Nt.styles=[Z,yo,xo,Zd],g([_({attribute:!1})],Nt.prototype,"circles",2),g([w()],Nt.prototype,"call",2)});var tt,Tn=u(()=>{"use strict";V();tt=E({picker:{name:"HomeSense care",description:"Alerts, reminders, the day and the profile of someone in care."},title:"Care",notMedical:"HomeSense is not a medical device. It can miss a call for help, and it does not call emergency services.",tooOld:"Care needs a newer HomeSense add-on.",nobody:"Nobody has chosen you as their carer. To be looked after yourself, first join in the Me card.",off:"Care is off until you agree to it, under Choices. Your reminders work without it.",whom:"Whose care",sections:"Sections",tabs:{reminders:"Reminders",day:"Day",alerts:"Alerts",profile:"Profile",memories:"Memories",choices:"Choices"},youAre:{carer:"you are a carer",viewer:"you can only look",guardian:"you are their guardian"},preview:{start:"See what my carers see",banner:"This is all that your carers see.",end:"Back to my own view"},save:"Save",cancel:"Cancel",edit:"Change",add:"Add",choose:"Choose\u2026",remove:"Remove",delete:"Delete",forGood:"Delete this for good?",yesDelete:"Yes, delete",more:"Show more"},{el:{picker:{name:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 HomeSense",description:"\u0395\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2, \u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1 \u03BA\u03B1\u03B9 \u03C4\u03BF \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB \u03B5\u03BD\u03CC\u03C2 \u03B1\u03BD\u03B8\u03C1\u03CE\u03C0\u03BF\u03C5 \u03C0\u03BF\u03C5 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B6\u03B5\u03C4\u03B5."},title:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",notMedical:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B9\u03B1\u03C4\u03C1\u03B9\u03BA\u03AE \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE. \u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BC\u03B7\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03B5\u03B9 \u03BC\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03BA\u03B1\u03BB\u03B5\u03AF \u03C4\u03B9\u03C2 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B5\u03C2 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B7\u03C2 \u03B1\u03BD\u03AC\u03B3\u03BA\u03B7\u03C2.",tooOld:"\u0397 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BD\u03B5\u03CC\u03C4\u03B5\u03C1\u03BF \u03C0\u03C1\u03CC\u03C3\u03B8\u03B5\u03C4\u03BF HomeSense.",nobody:"\u039A\u03B1\u03BD\u03B5\u03AF\u03C2 \u03B4\u03B5\u03BD \u03C3\u03B1\u03C2 \u03AD\u03C7\u03B5\u03B9 \u03B4\u03B9\u03B1\u03BB\u03AD\u03BE\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03AD\u03C7\u03B5\u03C4\u03B5 \u03B5\u03C3\u03B5\u03AF\u03C2 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1, \u03B3\u03AF\u03BD\u03B5\u03C4\u03B5 \u03C0\u03C1\u03CE\u03C4\u03B1 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u0395\u03B3\u03CE.",off:"\u0397 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03AE \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03C3\u03C4\u03B9\u03C2 \u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2. \u039F\u03B9 \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03C7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03C5\u03C4\u03AE\u03BD.",whom:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03B7 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",sections:"\u0395\u03BD\u03CC\u03C4\u03B7\u03C4\u03B5\u03C2",tabs:{reminders:"\u03A5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2",day:"\u0397\u03BC\u03AD\u03C1\u03B1",alerts:"\u0395\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2",profile:"\u03A0\u03C1\u03BF\u03C6\u03AF\u03BB",memories:"\u0391\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2",choices:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2"},youAre:{carer:"\u03B5\u03AF\u03C3\u03C4\u03B5 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE\u03C2",viewer:"\u03BC\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03BD\u03B1 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5",guardian:"\u03B5\u03AF\u03C3\u03C4\u03B5 \u03BA\u03B7\u03B4\u03B5\u03BC\u03CC\u03BD\u03B1\u03C2"},preview:{start:"\u03A4\u03B9 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03BF\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03BF\u03C5",banner:"\u0391\u03C5\u03C4\u03AC \u03B5\u03AF\u03BD\u03B1\u03B9 \u03CC\u03BB\u03B1 \u03CC\u03C3\u03B1 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03BF\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03C3\u03B1\u03C2.",end:"\u03A0\u03AF\u03C3\u03C9 \u03C3\u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03BC\u03BF\u03C5"},save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7",cancel:"\u0386\u03BA\u03C5\u03C1\u03BF",edit:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7",choose:"\u0394\u03B9\u03B1\u03BB\u03AD\u03BE\u03C4\u03B5\u2026",remove:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7",delete:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE",forGood:"\u039D\u03B1 \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03B5\u03AF \u03BF\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC;",yesDelete:"\u039D\u03B1\u03B9, \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE",more:"\u03A0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B1"}})});var Xd,M,le=u(()=>{"use strict";y();T();D();ae();I();bo();qe();Tn();Xd=30,M=class extends Q{constructor(){super(...arguments);this.preview=!1;this.changes=0;this.busy=!1}get care(){return tt(this.hass)}get own(){return this.circle.role==="self"&&!this.preview}get mayEdit(){return this.own||this.circle.role==="carer"}room(e){return Dt(e,this.household,this.hass)}about(e,s={}){return{type:`homesense/${e}`,resident_id:this.circle.id,...s}}watch(e){return new b(this,e,{after:()=>[this.changes,this.circle.agreed,this.circle.awaiting_agreement],fresh:()=>Xd})}change(e,s){this.changing(async()=>{let n=await this.hass.connection.sendMessagePromise(e);s?.(n)})}async changing(e){if(!this.busy){[this.busy,this.failure]=[!0,void 0];try{await e(),this.dispatchEvent(new Event("care-changed",{bubbles:!0}))}catch(s){this.failure=s}this.busy=!1,this.requestUpdate()}}kept(e){return this.unsaved.get(`${this.circle.id} ${e}`)}keep(e,s){this.unsaved.set(`${this.circle.id} ${e}`,s),this.requestUpdate()}ask(e){this.asking=e,this.focusOn(e?"[role=alertdialog] button":"h3")}question(e,s,n,r){if(this.asking!==e)return h;let i=()=>{this.ask(void 0)},a=()=>{this.change(r,i)};return l`<div class="panel warn stack" role="alertdialog" aria-labelledby="question">
      <p id="question">${s}</p>
      <div class="wrap">
        <button @click=${i}>${this.care.cancel}</button><button class="danger" @click=${a}>${n}</button>
      </div>
    </div>`}deleteButton(e,s,n=this.care.delete){return l`<button class="quiet" aria-label="${n}: ${s}" @click=${()=>{this.ask(e)}}>${n}</button>`}deleting(e,s,n=this.care.forGood){return this.question(e,n,this.care.yesDelete,s)}addButton(e,s){return l`<div><button class="add" @click=${s}>${v("plus")}${e}</button></div>`}section(e,s,n,r=h){return l`<section class="stack" aria-labelledby="title">
      <div>
        <div class="wrap heading">
          <h3 id="title" tabindex="-1">${e}</h3>
          ${r}
        </div>
        ${s?l`<small>${s}</small>`:h}
      </div>
      ${n} ${this.trouble()}
    </section>`}list(e,s,n){return e.length?l`<ul class="items" role="list">
      ${e.map(r=>l`<li class="stack">${n(r)}</li>`)}
    </ul>`:s?l`<p class="soft">${s}</p>`:h}};M.styles=Z,g([_({attribute:!1})],M.prototype,"circle",2),g([_({attribute:!1})],M.prototype,"preview",2),g([_({attribute:!1})],M.prototype,"changes",2),g([_({attribute:!1})],M.prototype,"unsaved",2),g([w()],M.prototype,"asking",2)});var Fi,ec,Zt,zi=u(()=>{"use strict";y();T();le();qe();Sn();$o();Fi=10,ec=1e3,Zt=class extends M{constructor(){super(...arguments);this.shown=Fi;this.alerts=this.watch(()=>({type:"homesense/care/alerts",limit:ec}))}render(){let[e,{answer:s,failure:n}]=[ge(this.hass),this.alerts];if(!s)return this.section(e.earlier,"",this.pending(n));let r=s.alerts.filter(a=>a.residents.includes(this.circle.id)&&["acknowledged","declined"].includes(a.state)),i=a=>l`<p><b>${ko(a,this.hass)}</b><small>${_o(a,this.household,this.hass)}</small></p>
        ${So(a)}<small>${Es(a,this.hass)}</small>`;return this.section(e.earlier,this.circle.share_words?e.withWords:e.withoutWords,[this.list(r.slice(0,this.shown),e.none,i),r.length>this.shown?l`<div><button @click=${()=>this.shown+=Fi}>${this.care.more}</button></div>`:h])}};Zt.styles=[Z,xo],g([w()],Zt.prototype,"shown",2)});var Bi,Vi=u(()=>{"use strict";Bi={waiting:(t,o)=>`${t}: \u03AD\u03C7\u03B5\u03B9 \u03C0\u03AD\u03BD\u03C4\u03B5 \u03BB\u03B5\u03C0\u03C4\u03AC \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${o}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC.`,care:{title:"\u0397 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03BC\u03BF\u03C5",guardian:"\u0391\u03C5\u03C4\u03AD\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BF\u03B9 \u03B4\u03B9\u03BA\u03AD\u03C2 \u03C4\u03BF\u03C5 \u03AE \u03B4\u03B9\u03BA\u03AD\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2. \u039C\u03B9\u03B1 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03C4\u03B7\u03BD \u03BA\u03BB\u03B5\u03AF\u03BD\u03B5\u03C4\u03B5 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03B1\u03BD\u03BF\u03AF\u03BE\u03B5\u03B9, \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C4\u03BF \u03C0\u03B5\u03B9 \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",name:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE \u03C3\u03C4\u03B7 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",help:"\u03A4\u03BF HomeSense \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03C3\u03B7\u03BC\u03B5\u03B9\u03CE\u03BD\u03B5\u03B9 \u03C4\u03B7 \u03C1\u03BF\u03C5\u03C4\u03AF\u03BD\u03B1 \u03BC\u03BF\u03C5. \u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03C0\u03B1\u03C1\u03B1\u03C4\u03B7\u03C1\u03B7\u03C4\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2, \u03C4\u03BF \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB \u03BC\u03BF\u03C5 \u03BA\u03B1\u03B9 \u03C4\u03B7 \u03C3\u03CD\u03BD\u03BF\u03C8\u03B7 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2 \u03BC\u03BF\u03C5.",stop:{question:"\u039D\u03B1 \u03C3\u03C4\u03B1\u03BC\u03B1\u03C4\u03AE\u03C3\u03B5\u03B9 \u03B7 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1; \u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03B4\u03B5\u03BD \u03B8\u03B1 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9 \u03C0\u03B9\u03B1 \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B8\u03B1 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",yes:"\u0394\u03B9\u03B1\u03BA\u03BF\u03C0\u03AE \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1\u03C2"},enrol:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03C4\u03BF HomeSense \u03B4\u03B5\u03BD \u03C4\u03B7\u03BD \u03BE\u03B5\u03C7\u03C9\u03C1\u03AF\u03B6\u03B5\u03B9. \u039A\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03AF\u03C3\u03C4\u03B5 \u03C4\u03B7\u03BD \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u0395\u03B3\u03CE."},carers:{title:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BA\u03B1\u03B9 \u03C0\u03B1\u03C1\u03B1\u03C4\u03B7\u03C1\u03B7\u03C4\u03AD\u03C2",help:"\u03A3\u03B5 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B7 \u03B1\u03BD\u03AC\u03B3\u03BA\u03B7, \u03BF\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9 \u03BC\u03B5 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7 \u03C3\u03B5\u03B9\u03C1\u03AC, \u03B1\u03BD\u03AC \u03BB\u03B5\u03C0\u03C4\u03CC. \u039F\u03B9 \u03C0\u03B1\u03C1\u03B1\u03C4\u03B7\u03C1\u03B7\u03C4\u03AD\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD.",roles:{carer:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE\u03C2",viewer:"\u03A0\u03B1\u03C1\u03B1\u03C4\u03B7\u03C1\u03B7\u03C4\u03AE\u03C2"},isChosen:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE\u03C2, \u03C0\u03BF\u03C5 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03CC\u03C3\u03B1 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B1",nobody:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE\u03C2, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03C3\u03B5 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B7 \u03B1\u03BD\u03AC\u03B3\u03BA\u03B7 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF\u03C4\u03B1\u03B9 \u03CC\u03BB\u03BF \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9.",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AE",needLogin:"\u0393\u03B9\u03B1 \u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C4\u03B5\u03B8\u03B5\u03AF \u03AC\u03BB\u03BB\u03BF\u03C2, \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03C0\u03C1\u03CE\u03C4\u03B1 \u03AD\u03BD\u03B1\u03C2 \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AE\u03C2 \u03BD\u03B1 \u03C4\u03BF\u03BD \u03BA\u03AC\u03BD\u03B5\u03B9 \u03AC\u03C4\u03BF\u03BC\u03BF \u03BC\u03B5 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC \u03C3\u03C4\u03BF Home Assistant.",earlier:t=>`\u039D\u03B1 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF\u03C4\u03B1\u03B9 \u03BD\u03C9\u03C1\u03AF\u03C4\u03B5\u03C1\u03B1: ${t}`,roleOf:t=>`\u03A1\u03CC\u03BB\u03BF\u03C2: ${t}`,chosen:"\u03A0\u03BF\u03B9\u03BF\u03C2 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03CC\u03C3\u03B1 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B1"},sharing:{title:"\u03A4\u03B9 \u03AC\u03BB\u03BB\u03BF \u03BC\u03BF\u03B9\u03C1\u03AC\u03B6\u03BF\u03BC\u03B1\u03B9",help:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03B4\u03B5\u03BD \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03C0\u03BF\u03C4\u03AD \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C0\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1, \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03AE \u03CC\u03C3\u03B1 \u03C3\u03B7\u03BC\u03B5\u03AF\u03C9\u03C3\u03B1\u03BD \u03BF\u03B9 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B5\u03C2.",words:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03B5 \u03BC\u03B9\u03B1 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7",help:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B4\u03B9\u03B1\u03B2\u03AC\u03C3\u03BF\u03C5\u03BD \u03C4\u03B9 \u03B5\u03AF\u03C0\u03B1, \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1."},reminders:{name:"\u039F\u03B9 \u03B4\u03B9\u03BA\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2",help:"\u03A4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03BF\u03C5, \u03B5\u03BA\u03C4\u03CC\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AD\u03C2."},todo:{name:"\u039F\u03B9 \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03BC\u03BF\u03C5 \u03C9\u03C2 \u03BB\u03AF\u03C3\u03C4\u03B1 \u03B5\u03C1\u03B3\u03B1\u03C3\u03B9\u03CE\u03BD",help:"\u03A4\u03B7 \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03B5\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03C4\u03BF\u03C5 Home Assistant. \u039F\u03B9 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AD\u03C2 \u03BC\u03AD\u03BD\u03BF\u03C5\u03BD \u03AD\u03BE\u03C9.",question:"\u038C\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C3\u03C5\u03BD\u03B4\u03AD\u03B5\u03C4\u03B1\u03B9 \u03C3\u03C4\u03BF Home Assistant \u03B8\u03B1 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03B5\u03B9 \u03B1\u03C5\u03C4\u03AD\u03C2 \u03C4\u03B9\u03C2 \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2, \u03BC\u03B1\u03B6\u03AF \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03C6\u03AC\u03C1\u03BC\u03B1\u03BA\u03B1. \u039D\u03B1 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9;",yes:"\u039D\u03B1 \u03C4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03CC\u03BB\u03BF\u03B9"}},speech:{title:"\u03A6\u03C9\u03BD\u03B1\u03C7\u03C4\u03AC \u03BA\u03B1\u03B9 \u03C3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF",cloud_speech:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03C4\u03B7 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2",help:"\u03A5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2, \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2, \u03B7 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03AC \u03BC\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B5\u03BA\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9. \u0397 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1 cloud."},cloud_phone:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03B5 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF",help:"\u03A4\u03BF \u03BA\u03B5\u03AF\u03BC\u03B5\u03BD\u03BF \u03BC\u03B9\u03B1\u03C2 \u03C5\u03C0\u03B5\u03BD\u03B8\u03CD\u03BC\u03B9\u03C3\u03B7\u03C2, \u03C4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03AC \u03BC\u03BF\u03C5, \u03BA\u03B1\u03B9 \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BA\u03B1\u03B9 \u03B7 \u03CE\u03C1\u03B1 \u03BC\u03B9\u03B1\u03C2 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C0\u03AC\u03BD\u03B5 \u03C3\u03B5 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF, \u03AF\u03C3\u03C9\u03C2 \u03BC\u03AD\u03C3\u03C9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1\u03C2 cloud."}},pause:{title:"\u03A3\u03C4\u03B7 \u03B4\u03B9\u03AC\u03C1\u03BA\u03B5\u03B9\u03B1 \u03BC\u03B9\u03B1\u03C2 \u03C0\u03B1\u03CD\u03C3\u03B7\u03C2",name:"\u039D\u03B1 \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1",help:"\u0397 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03B1\u03C6\u03AE\u03BD\u03B5\u03B9 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1 \u03B1\u03BD\u03BF\u03B9\u03C7\u03C4\u03AC \u03B3\u03B9\u03B1 \u03AD\u03BA\u03C4\u03B1\u03BA\u03C4\u03B5\u03C2 \u03B1\u03BD\u03AC\u03B3\u03BA\u03B5\u03C2, \u03C3\u03C5\u03BD\u03B1\u03B3\u03B5\u03C1\u03BC\u03BF\u03CD\u03C2 \u03BA\u03B1\u03B9 \u03B3\u03B4\u03BF\u03CD\u03C0\u03BF\u03C5\u03C2. \u03A4\u03AF\u03C0\u03BF\u03C4\u03B5 \u03AC\u03BB\u03BB\u03BF \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",on:"\u03A3\u03C5\u03BC\u03C6\u03CE\u03BD\u03B7\u03C3\u03B1\u03BD \u03CC\u03BB\u03BF\u03B9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03C3\u03C4\u03B7\u03BD \u03C0\u03B1\u03CD\u03C3\u03B7 \u03C3\u03C5\u03BD\u03B5\u03C7\u03AF\u03B6\u03B5\u03B9 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1.",off:(t,o)=>`\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD: ${t} \u03B1\u03C0\u03CC ${o}. \u039C\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03BF\u03C5\u03BD \u03CC\u03BB\u03BF\u03B9, \u03B7 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03BA\u03BB\u03B5\u03AF\u03BD\u03B5\u03B9 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1.`},companion:{title:"\u0397 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC",help:t=>`\u0388\u03BD\u03B1\u03C2 \u03C5\u03C0\u03BF\u03BB\u03BF\u03B3\u03B9\u03C3\u03C4\u03AE\u03C2 \u03B3\u03B9\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1. \u03A0\u03B5\u03AF\u03C4\u03B5 \xAB${t}, \u03B1\u03C2 \u03BC\u03B9\u03BB\u03AE\u03C3\u03BF\u03C5\u03BC\u03B5\xBB.`,noOllama:"\u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 Ollama, \u03C0\u03BF\u03C5 \u03C4\u03BF \u03BF\u03C1\u03AF\u03B6\u03B5\u03B9 \u03AD\u03BD\u03B1\u03C2 \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AE\u03C2 \u03C3\u03C4\u03B9\u03C2 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2 \u03C4\u03BF\u03C5 HomeSense.",names:{ollama:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BC\u03B5 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC",assist:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03C4\u03BF Assist",share_drafts:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03BF\u03C5\u03BD \u03C4\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C7\u03AD\u03B4\u03B9\u03B1",illustrator:"\u0395\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BC\u03BF\u03C5"},ollama:t=>`\u038C\u03C3\u03B1 \u03C4\u03B7\u03C2 \u03BB\u03AD\u03C9, \u03BF\u03B9 \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03BF \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB \u03BC\u03BF\u03C5 \u03C0\u03B7\u03B3\u03B1\u03AF\u03BD\u03BF\u03C5\u03BD \u03C3\u03C4\u03BF ${t}.`,assist:"\u039F\u03B9 \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B4\u03B9\u03B1\u03B2\u03AC\u03C3\u03BF\u03C5\u03BD \u03C4\u03B1 \u03B1\u03C1\u03C7\u03B5\u03AF\u03B1 \u03C4\u03BF\u03C5 Assist, \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B5\u03C2 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF cloud.",drafts:"\u0388\u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C7\u03AD\u03B4\u03B9\u03BF \u03B3\u03B9\u03B1 \u03C4\u03B7 \u03B2\u03B9\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1 \u03BC\u03BF\u03C5 \u03C4\u03BF\u03CD\u03C2 \u03BB\u03AD\u03B5\u03B9 \u03BA\u03AC\u03C4\u03B9 \u03B1\u03C0\u03CC \u03BC\u03B9\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1.",illustrator:t=>`\u039B\u03AF\u03B3\u03B5\u03C2 \u03BB\u03AD\u03BE\u03B5\u03B9\u03C2, \u03C7\u03C9\u03C1\u03AF\u03C2 \u03BF\u03BD\u03CC\u03BC\u03B1\u03C4\u03B1, \u03C0\u03B7\u03B3\u03B1\u03AF\u03BD\u03BF\u03C5\u03BD \u03C3\u03C4\u03BF ${t}. \u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1 cloud, \u03BA\u03B1\u03B9 \u03C4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03BF\u03B9 \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AD\u03C2.`},cameras:{title:"\u039A\u03AC\u03BC\u03B5\u03C1\u03B5\u03C2",help:"\u039C\u03B9\u03B1 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B1 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C3\u03B7\u03BC\u03B5\u03B9\u03CE\u03BD\u03B5\u03B9 \u03C0\u03BF\u03CD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C4\u03B1 \u03C0\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1, \u03B1\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD \u03CC\u03BB\u03BF\u03B9 \u03BF\u03B9 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF\u03B9. \u0394\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03B5\u03B9\u03BA\u03CC\u03BD\u03B1.",none:"\u0394\u03B5\u03BD \u03C7\u03C1\u03B7\u03C3\u03B9\u03BC\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF\u03C4\u03B1\u03B9 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B1.",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B1\u03C2",agree:t=>`\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE: ${t}`,goes:(t,o)=>`\u039F\u03B9 \u03B5\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2 \u03C4\u03B7\u03C2 \u03C0\u03B7\u03B3\u03B1\u03AF\u03BD\u03BF\u03C5\u03BD \u03C3\u03C4\u03BF ${t}, \u03C3\u03C4\u03B7 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 ${o}.`,status:{on:"\u03A3\u03B5 \u03C7\u03C1\u03AE\u03C3\u03B7",no_ollama:"\u0394\u03B5\u03BD \u03C7\u03C1\u03B7\u03C3\u03B9\u03BC\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1, \u03B3\u03B9\u03B1\u03C4\u03AF \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 Ollama.",not_agreed:"\u0394\u03B5\u03BD \u03AD\u03C7\u03BF\u03C5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03CC\u03BB\u03BF\u03B9",someone_declined:"\u039A\u03BB\u03B5\u03B9\u03C3\u03C4\u03AE, \u03B3\u03B9\u03B1\u03C4\u03AF \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03B4\u03CE \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B1\u03B3\u03BD\u03BF\u03B5\u03AF\u03C4\u03B1\u03B9",room_not_full:"\u039A\u03BB\u03B5\u03B9\u03C3\u03C4\u03AE, \u03B3\u03B9\u03B1\u03C4\u03AF \u03B7 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1 \u03C4\u03BF\u03C5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03A0\u03BB\u03AE\u03C1\u03B7\u03C2",paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7"}}}});var Gi,Yi=u(()=>{"use strict";Gi={waiting:(t,o)=>`${t} has five minutes to say \u201C${o}, I agree\u201D near a sentinel.`,care:{title:"Being looked after",guardian:"These are their choices. You can turn one off at once. Turning one on takes their own spoken word.",name:"I agree to care",help:"HomeSense listens for calls for help, and notes my routine. My carers and viewers see my alerts, trends, profile and the outline of my day.",stop:{question:"Stop care? Your carers will no longer be alerted, and will see nothing.",yes:"Stop care"},enrol:"The voice is not enrolled yet, so HomeSense cannot tell it from others. Enrol it in the Me card."},carers:{title:"Carers and viewers",help:"In an emergency, carers are alerted in this order, a minute apart. Viewers can only look.",roles:{carer:"Carer",viewer:"Viewer"},isChosen:"Carer, who also hears of what is no emergency",nobody:"There is no carer, so an emergency alerts the whole household.",add:"Add a carer",needLogin:"To add someone else, an administrator first makes them a person with a login in Home Assistant.",earlier:t=>`Alert ${t} earlier`,roleOf:t=>`Role of ${t}`,chosen:"Who hears of what is no emergency"},sharing:{title:"What else is shared",help:"Carers never see memories, things, talks or what cameras noted.",words:{name:"My words in an alert",help:"My carers may read what I said, in this card only."},reminders:{name:"My own reminders",help:"My carers see them too, except the private ones."},todo:{name:"My reminders as a to-do list",help:"Every login in Home Assistant can read it. Private ones are left out.",question:"Everyone who can log in to Home Assistant will be able to read these reminders, medicines included. Show them?",yes:"Show them to every login"}},speech:{title:"Aloud and on the phone",cloud_speech:{name:"My words to text-to-speech",help:"Reminders, memories, the companion and my messages can be spoken. Home Assistant\u2019s text-to-speech may be a cloud service."},cloud_phone:{name:"My words to a phone",help:"A reminder\u2019s words, my messages, and an alert\u2019s room and time may go to a phone. Notifications may pass through a cloud service."}},pause:{title:"During a pause",name:"Keep listening for help",help:"A pause leaves the microphones on for emergencies, alarms and crashes. Nothing else counts.",on:"Everyone has agreed, so a pause keeps listening for help.",off:(t,o)=>`${t} of ${o} have agreed. Until all do, a pause turns the microphones off.`},companion:{title:"The companion",help:t=>`A computer to talk with. Say \u201C${t}, let\u2019s talk\u201D.`,noOllama:"It needs Ollama, which an administrator chooses in HomeSense\u2019s options.",names:{ollama:"Talk with the companion",assist:"Talk in Assist",share_drafts:"Carers may read drafts",illustrator:"Illustrate my memories"},ollama:t=>`What I say to it, my memories and my profile go to ${t}.`,assist:"Administrators can read Assist\u2019s logs, and its speech services may be in the cloud.",drafts:"A draft for my biography tells them something of a talk.",illustrator:t=>`A few words, without names, go to ${t}. It may be a cloud service, and administrators can see them.`},cameras:{title:"Cameras",help:"A camera can note where things lie, once every resident agrees. No picture is kept.",none:"No camera is used.",add:"Add a camera",agree:t=>`I agree to ${t}`,goes:(t,o)=>`Its pictures go to ${t} at ${o}.`,status:{on:"In use",no_ollama:"None is used, as there is no Ollama.",not_agreed:"Not everyone has agreed",someone_declined:"Off, as someone here is to be ignored",room_not_full:"Off, as the room\u2019s mode is not Full",paused:"Paused"}}}});var Ki,Qi=u(()=>{"use strict";V();Vi();Yi();Ki=E(Gi,{el:Bi})});var se,ft=u(()=>{"use strict";y();C();D();le();Qi();se=class extends M{get words(){return Ki(this.hass)}waits(o){return this.circle.awaiting_agreement.includes(o)}waiting(o){let e=()=>{this.change(o)};return l`<div class="panel warn wrap" role="status">
      ${v("microphone")}
      <p class="grow" style="flex-basis: 160px">
        ${this.words.waiting(this.circle.name,this.household?.settings.name??"")}
      </p>
      <button @click=${e}>${this.care.cancel}</button>
    </div>`}choice({name:o,help:e},{on:s,waits:n},r,i){return[G(o,e,s,a=>{i?this.ask(o):this.change(r(a))}),i?this.question(o,i.question,i.yes,r(!s)):h,n?this.waiting(r(!1)):h]}}});var Ao,Ji=u(()=>{"use strict";y();ft();Ao=class extends se{constructor(){super(...arguments);this.resident=this.watch(()=>this.about("residents/get"))}render(){let[e,{agreed:s},{answer:n,failure:r}]=[this.words.care,this.circle,this.resident];if(!n)return this.section(e.title,"",this.pending(r));let i=n.awaiting_agreement,a=c=>this.about("residents/update",{keep_words_days:i?.keep_words_days??void 0,consents:{...Object.fromEntries(i?.consents.map(p=>[p,!0])??[]),care:c}}),d={on:s,waits:!!i?.consents.includes("care")};return this.section(e.title,this.circle.guardian?e.guardian:"",[this.choice(e,d,a,s?e.stop:void 0),n.enrolled?h:l`<p class="notice">${e.enrol}</p>`])}}});function oe(t,o,e,s){let n=e.some(([r])=>r===o)?e:[...e,[o,o]];return l`<label class="field"
    >${t}<select aria-label=${t} @change=${En(s)}>
      ${n.map(([r,i])=>l`<option value=${r} .selected=${Ie(r===o)}>${i}</option>`)}
    </select></label
  >`}function ot(t,o,e=()=>!0){return Object.values(t.states).filter(s=>o.some(n=>s.entity_id.startsWith(`${n}.`))&&e(s)).map(({entity_id:s})=>[s,st(s,t)]).sort(([,s],[,n])=>s.localeCompare(n,t.locale.language))}var En,Fe,Xt,st,ve=u(()=>{"use strict";y();_s();En=t=>o=>{t(o.target.value)},Fe=(t,o,e,{type:s,most:n,required:r=!0,hint:i}={})=>l`<label class="field"
    >${t}<input
      type=${s??"text"}
      autocomplete="off"
      maxlength=${n??h}
      placeholder=${i??h}
      ?required=${r}
      .value=${Ie(o)}
      @input=${En(e)}
  /></label>`,Xt=(t,o,e,{most:s,required:n=!1,hint:r}={})=>l`<label class="field"
    >${t}<textarea
      rows=${Math.min(10,2+o.split(`
`).length+Math.floor(o.length/60))}
      maxlength=${s??h}
      placeholder=${r??h}
      ?required=${n}
      .value=${Ie(o)}
      @input=${En(e)}
    ></textarea>
  </label>`;st=(t,o)=>o.states[t]?.attributes.friendly_name??t});var To,Zi=u(()=>{"use strict";y();ve();ft();To=class extends se{constructor(){super(...arguments);this.cameras=this.watch(()=>({type:"homesense/care/cameras"}))}render(){let[e,{answer:s,failure:n}]=[this.words.cameras,this.cameras];if(!s)return this.section(e.title,e.help,this.pending(n));let r=ot(this.hass,["camera"]).filter(([d])=>s.cameras.every(c=>c.entity_id!==d)),i=d=>{d&&this.change(this.about("care/add_camera",{entity_id:d}))},a=this.circle.agreed&&s.ollama&&r.length;return this.section(e.title,e.help,[this.list(s.cameras,s.ollama?e.none:e.status.no_ollama,d=>this.camera(d,s)),a?oe(e.add,"",[["",this.care.choose],...r],i):h])}camera({id:e,name:s,room:n,status:r,agreed:i},{ollama:a}){let[d,c]=[this.words.cameras,!!i[this.circle.id]],p=()=>{this.change({type:"homesense/care/delete_camera",camera_id:e})},m=f=>this.about("care/agree_to_camera",{camera_id:e,agreed:f,url:a?.url});return l`<div class="row">
        <p class="grow"><b>${s}</b><small>${this.room(n)} · ${d.status[r]}</small></p>
        <button class="quiet" aria-label="${this.care.remove}: ${s}" @click=${p}>${this.care.remove}</button>
      </div>
      ${a&&this.choice({name:d.agree(s),help:d.goes(a.model,a.url)},{on:c,waits:!c&&this.waits("camera")},m)}`}}});var tc,Os,Eo,Xi=u(()=>{"use strict";y();C();D();ve();ft();tc=["carer","viewer"],Os=class extends se{get listed(){return(this.waits("carers")?this.kept("carers"):void 0)??this.circle.carers}get chosen(){let o=this.circle.carers.filter(e=>e.role==="carer");return o.find(e=>e.id===this.circle.chosen)??o[0]}nobody(){return this.circle.agreed&&!this.chosen?l`<p class="notice warn">${v("warning")}${this.words.carers.nobody}</p>`:h}render(){let o=this.words.carers,e=s=>l`<p><b>${s.name}</b><small>${s===this.chosen?o.isChosen:o.roles[s.role]}</small></p>`;return this.section(o.title,o.help,[this.list(this.circle.carers,"",e),this.nobody()])}},Eo=class extends Os{setting(o){return this.about("care/update",{carers:o.map(({person:e,role:s})=>({person:e,role:s}))})}set(o){this.change(this.setting(o),()=>{this.keep("carers",o)})}render(){let[o,{listed:e,hass:s}]=[this.words.carers,this],n=ot(s,["person"],({entity_id:i,attributes:{user_id:a}})=>!!a&&!(this.own&&a===s.user?.id)&&e.every(d=>d.person!==i)),r=i=>{i&&this.set([...e,{person:i,role:"carer",name:st(i,s)}])};return this.section(o.title,o.help,[this.list(e,"",i=>this.carer(i)),this.waits("carers")?this.waiting(this.setting(this.circle.carers)):this.nobody(),n.length?oe(o.add,"",[["",this.care.choose],...n],r):l`<small>${o.needLogin}</small>`,this.confidant()])}carer(o){let[e,{listed:s},{name:n,role:r}]=[this.words.carers,this,o],[i,a]=[s.indexOf(o),s.filter(m=>m!==o)],d=()=>{this.set([...a.slice(0,i-1),o,...a.slice(i-1)])},c=()=>{this.set(a)},p=m=>{this.set(s.map(f=>f===o?{...f,role:m}:f))};return l`<div class="row">
        <b class="grow">${i+1}. ${n}</b>
        ${i?l`<button class="round" aria-label=${e.earlier(n)} @click=${d}>${v("up")}</button>`:h}
      </div>
      <div class="heading wrap">
        ${Pe(e.roleOf(n),tc.map(m=>[m,e.roles[m]]),r,p)}
        <button class="quiet" aria-label="${this.care.remove}: ${n}" @click=${c}>${this.care.remove}</button>
      </div>`}confidant(){let o=this.circle.carers.filter(e=>e.role==="carer");return o.length<2?h:oe(this.words.carers.chosen,this.chosen?.id??"",o.map(({id:e,name:s})=>[e,s]),e=>{this.change(this.about("care/update",{chosen:e}))})}}});var Oo,ea=u(()=>{"use strict";y();ve();ft();Oo=class extends se{constructor(){super(...arguments);this.choices=this.watch(()=>this.about("care/companion/get"))}render(){let[e,{answer:s,failure:n}]=[this.words.companion,this.choices];if(!s)return this.section(e.title,"",this.pending(n));let{ollama:r,illustrator:i}=s.offered,a=(d,c,p)=>this.choice({name:e.names[d],help:c},{on:!!s[d],waits:this.waits(`companion_${d}`)},m=>this.about("care/companion/update",{[d]:m?p:p===!0?!1:null}));return this.section(e.title,e.help(this.household?.settings.name??""),[r?a("ollama",e.ollama(r),r):l`<p class="notice">${e.noOllama}</p>`,a("assist",e.assist,!0),r||s.share_drafts?a("share_drafts",e.drafts,!0):h,i?a("illustrator",e.illustrator(st(i,this.hass)),i):h])}}});var Ho,ta=u(()=>{"use strict";y();ft();Ho=class extends se{constructor(){super(...arguments);this.pause=this.watch(()=>this.about("care/safety_pause"))}updated(){this.hidden=!this.household?.safety_pause?.needed||!(this.own||this.circle.agreed)}render(){let[e,{answer:s,failure:n}]=[this.words.pause,this.pause];return s?this.section(e.title,"",[this.choice(e,{on:s.agree,waits:s.awaiting_agreement},r=>this.about("care/safety_pause/choose",{agree:r})),l`<p class="notice">${s.on?e.on:e.off(s.agreed,s.needed)}</p>`]):this.section(e.title,"",this.pending(n))}}});var Co,sa=u(()=>{"use strict";ft();Co=class extends se{constructor(){super(...arguments);this.reminders=this.watch(()=>this.about("care/reminders/sharing"))}render(){let[e,{answer:s,failure:n}]=[this.words.sharing,this.reminders],r=i=>this.about("care/reminders/sharing",i);return this.section(e.title,e.help,[this.choice(e.words,{on:this.circle.share_words,waits:this.waits("share_words")},i=>this.about("care/update",{share_words:i})),s?[this.choice(e.reminders,{on:s.share,waits:this.waits("reminders_share")},i=>r({share:i})),this.choice(e.todo,{on:s.todo,waits:this.waits("reminders_todo")},i=>r({todo:i,everyone_can_read:i}),s.todo?void 0:e.todo)]:this.pending(n)])}}});var sc,oc,Mo,oa=u(()=>{"use strict";I();ft();sc=["cloud_speech","cloud_phone"],oc=3,Mo=class extends se{constructor(){super(...arguments);this.held=new b(this,()=>this.about("voice/get"),{after:()=>this.changes,fresh:e=>e?.waiting?oc:void 0})}render(){let[e,{answer:s,failure:n}]=[this.words.speech,this.held];if(!s)return this.section(e.title,"",this.pending(n));let r=i=>this.choice(e[i],{on:s[i],waits:!!s.waiting?.[i]},a=>this.about("voice/update",{...s.waiting,[i]:a}));return this.section(e.title,"",sc.map(r))}}});var wt,On=u(()=>{"use strict";V();wt=E({outline:"The day\u2019s outline",earlier:"Earlier day",later:"Later day",kind:{heard:"Voice heard",out:"Out",cooking:"Cooking",water_use:"Water running",personal_care:"Washing or grooming",media:"Television or music"},nothing:"Nothing was recorded on this day.",notAll:"This is only what was heard since care was agreed to. A blank does not mean that nothing happened.",trends:"Trends",span:"Days shown",active:"Up and about",still:"Still",unknown:"Not known",counts:{low:"Low remarks heard",concerns:"Health worries heard",emergencies:"Emergencies"},learning:(t,o)=>`An unusual stillness is noticed only once the routine is known. ${t} of ${o} days have been seen.`,byDay:"Day by day",columns:["Day","Hours known","Hours about","Low","Worries","Emergencies"]},{el:{outline:"\u03A3\u03CD\u03BD\u03BF\u03C8\u03B7 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2",earlier:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",later:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",kind:{heard:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B7 \u03C6\u03C9\u03BD\u03AE",out:"\u0388\u03BE\u03C9",cooking:"\u039C\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",water_use:"\u03A4\u03C1\u03B5\u03C7\u03BF\u03CD\u03BC\u03B5\u03BD\u03BF \u03BD\u03B5\u03C1\u03CC",personal_care:"\u03A0\u03BB\u03CD\u03C3\u03B9\u03BC\u03BF \u03AE \u03C0\u03B5\u03C1\u03B9\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7",media:"\u03A4\u03B7\u03BB\u03B5\u03CC\u03C1\u03B1\u03C3\u03B7 \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE"},nothing:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B7\u03BA\u03B5 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7\u03BD \u03B7\u03BC\u03AD\u03C1\u03B1.",notAll:"\u0391\u03C5\u03C4\u03AC \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03CC\u03C3\u03B1 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C6\u03CC\u03C4\u03BF\u03C5 \u03B4\u03CC\u03B8\u03B7\u03BA\u03B5 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03AC\u03B8\u03B5\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1. \u0388\u03BD\u03B1 \u03BA\u03B5\u03BD\u03CC \u03B4\u03B5\u03BD \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03CC\u03C4\u03B9 \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",trends:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",span:"\u0397\u03BC\u03AD\u03C1\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9",active:"\u039A\u03AF\u03BD\u03B7\u03C3\u03B7",still:"\u0397\u03C3\u03C5\u03C7\u03AF\u03B1",unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",counts:{low:"\u03A6\u03C1\u03AC\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03BA\u03BF\u03BA\u03B5\u03C6\u03B9\u03AC\u03C2",concerns:"\u0391\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B5\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03C5\u03B3\u03B5\u03AF\u03B1",emergencies:"\u0388\u03BA\u03C4\u03B1\u03BA\u03C4\u03B5\u03C2 \u03B1\u03BD\u03AC\u03B3\u03BA\u03B5\u03C2"},learning:(t,o)=>`\u0397 \u03B1\u03C3\u03C5\u03BD\u03AE\u03B8\u03B9\u03C3\u03C4\u03B7 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1 \u03B5\u03BD\u03C4\u03BF\u03C0\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03B1\u03C6\u03BF\u03CD \u03B3\u03AF\u03BD\u03B5\u03B9 \u03B3\u03BD\u03C9\u03C3\u03C4\u03AE \u03B7 \u03C1\u03BF\u03C5\u03C4\u03AF\u03BD\u03B1. \u0397\u03BC\u03AD\u03C1\u03B5\u03C2 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1: ${t} \u03B1\u03C0\u03CC ${o}.`,byDay:"\u0397\u03BC\u03AD\u03C1\u03B1 \u03C0\u03C1\u03BF\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1",columns:["\u0397\u03BC\u03AD\u03C1\u03B1","\u0393\u03BD\u03C9\u03C3\u03C4\u03AD\u03C2 \u03CE\u03C1\u03B5\u03C2","\u038F\u03C1\u03B5\u03C2 \u03BA\u03AF\u03BD\u03B7\u03C3\u03B7\u03C2","\u039A\u03B1\u03BA\u03BF\u03BA\u03B5\u03C6\u03B9\u03AC","\u0391\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B5\u03C2","\u0388\u03BA\u03C4\u03B1\u03BA\u03C4\u03B1"]}})});var nc,rc,ic,ac,es,na=u(()=>{"use strict";y();T();je();C();R();K();le();qe();On();nc=864e5,rc=6,ic=[0,6,12,18],ac=$`
  .strip {
    position: relative;
    height: 36px;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: 8px;
  }
  .strip i {
    position: absolute;
    top: 0;
    bottom: 0;
    min-width: 3px;
  }
  i {
    background: var(--accent);
  }
  i.out {
    background: var(--soft);
    opacity: 0.45;
  }
  i.unheard {
    background: var(--hatch);
  }
  .hours {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    margin-top: 2px;
  }
  .entry i {
    flex: none;
    width: 16px;
    height: 16px;
    border-radius: 4px;
  }
  .span::first-letter {
    text-transform: uppercase;
  }
`,es=class extends M{constructor(){super(...arguments);this.back=0;this.day=this.watch(()=>this.about("care/day",{date:this.date}))}get date(){return ce(Ne(this.hass).slice(0,10),-this.back)}render(){let[e,{answer:s,failure:n}]=[wt(this.hass),this.day],r=we(ks(this.date,this.hass),{label:e.earlier,go:this.back<rc?()=>this.back+=1:void 0},{label:e.later,go:this.back?()=>this.back-=1:void 0});return this.section(e.outline,"",s?.date===this.date?this.outline(s):this.pending(n),r)}outline({date:e,entries:s,unheard:n}){let r=wt(this.hass),a=[...n.map(p=>({...p,kind:"unheard",room:null})),...s].sort((p,m)=>Date.parse(p.start)-Date.parse(m.start)),d=p=>100*(mt(p)-Date.parse(e))/nc,c=({kind:p,start:m,end:f})=>l`<i
        class=${p}
        style=${F({left:`${d(m)}%`,width:`${d(f)-d(m)}%`})}
      ></i>`;return l`<div aria-hidden="true">
        <div class="strip">${a.map(c)}</div>
        <small class="hours">${ic.map(p=>l`<span>${Et(p,this.hass)}</span>`)}</small>
      </div>
      ${this.list(a,"",p=>this.entry(p))}
      ${s.length?h:l`<p class="soft">${r.nothing}</p>`}<small>${r.notAll}</small>`}entry({kind:e,room:s,start:n,end:r}){let i=[...new Set([n,r].map(d=>he(d,this.hass)))].join("\u2013"),a=e==="unheard"?A(this.hass).unheard:wt(this.hass).kind[e];return l`<div class="entry row">
      <i class=${e}></i>
      <p class="grow"><b>${a}</b><small>${i}${s?` \xB7 ${this.room(s)}`:""}</small></p>
    </div>`}};es.styles=[Z,ac],g([w()],es.prototype,"back",2)});var ra,ia,lc,dc,ts,aa=u(()=>{"use strict";y();T();je();C();R();Le();le();qe();On();ra=[14,30,90],ia=["low","concerns","emergencies"],lc=24,dc=$`
  .chart {
    display: flex;
    gap: min(4px, calc(40px / var(--days)));
    height: 130px;
  }
  .chart span {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    overflow: hidden;
    border-radius: 4px;
  }
  .chart .gap {
    flex: 1;
  }
  .active {
    background: var(--accent);
  }
  .still {
    background: rgba(70, 140, 200, 0.22);
  }
  .ends {
    display: flex;
    justify-content: space-between;
    margin-top: 2px;
  }
  .key {
    font-size: 0.9em;
  }
  .scrolls {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    overflow-wrap: normal;
    text-align: end;
  }
  th,
  td {
    padding: 6px 4px;
    border-top: 1px solid var(--rule);
    font-weight: 400;
  }
  tr > :first-child {
    text-align: start;
    white-space: nowrap;
  }
`,ts=class extends M{constructor(){super(...arguments);this.days=ra[0];this.trends=this.watch(()=>this.about("care/trends",{days:this.days}))}render(){let[e,{answer:s,failure:n}]=[wt(this.hass),this.trends],r=ra.map(m=>[m,_e(m,"day",this.hass)]),i=Pe(e.span,r,this.days,m=>this.days=m);if(!s)return this.section(e.trends,"",this.pending(n),i);let{days:a,routine:d}=s,c=m=>{let f=a.flatMap(S=>S[m]??[]),x=f.length?B(f.reduce((S,k)=>S+k),this.hass):e.unknown;return l`<div class="row"><span class="grow">${e.counts[m]}</span><b>${x}</b></div>`},p=d.days<d.needs?l`<p class="notice">${e.learning(d.days,d.needs)}</p>`:h;return this.section(e.trends,"",[this.chart(a),this.list(ia,"",c),p,this.table(a)],i)}date(e){return e?z(e.day,this.hass,{day:"numeric",month:"short"}):""}chart(e){let s=wt(this.hass),n=(i,a)=>l`<i class=${i} style=${F({height:`${100*a/lc}%`})}></i>`,r=({watched_hours:i,active_hours:a})=>l`<span>${n("active",a??0)}${n("still",i-(a??0))}<i class="gap"></i></span>`;return l`<div aria-hidden="true">
        <div class="chart" style=${F({"--days":e.length})}>${e.map(r)}</div>
        <small class="ends"><span>${this.date(e[0])}</span><span>${this.date(e[e.length-1])}</span></small>
      </div>
      <p class="key" aria-hidden="true">
        <span><i class="active"></i>${s.active}</span><span><i class="still"></i>${s.still}</span>
        <span><i class="gap"></i>${s.unknown}</span>
      </p>`}table(e){let s=wt(this.hass),n=i=>l`<td>
        ${i===null?l`<span role="img" aria-label=${s.unknown}>–</span>`:B(i,this.hass)}
      </td>`,r=i=>l`<tr>
        <th scope="row">${this.date(i)}</th>
        ${[i.watched_hours,i.active_hours,...ia.map(a=>i[a])].map(n)}
      </tr>`;return l`<details>
      <summary id="table">${s.byDay}</summary>
      <div class="scrolls" tabindex="0" role="group" aria-labelledby="table">
        <table>
          <tr>
            ${s.columns.map(i=>l`<th scope="col">${i}</th>`)}
          </tr>
          ${[...e].reverse().map(r)}
        </table>
      </div>
    </details>`}};ts.styles=[Z,dc],g([w()],ts.prototype,"days",2)});async function la(t){let o=await createImageBitmap(t),e=Math.min(1,cc/Math.max(o.width,o.height)),[s,n]=[Math.ceil(o.width*e),Math.ceil(o.height*e)],r=Object.assign(document.createElement("canvas"),{width:s,height:n});return r.getContext("2d")?.drawImage(o,0,0,s,n),o.close(),r.toDataURL("image/jpeg",.9)}var cc,It,Hn=u(()=>{"use strict";y();T();ae();I();cc=768,It=class extends Q{constructor(){super(...arguments);this.alt="";this.version=0;this.picture=new b(this,()=>this.question,{after:()=>this.version})}render(){let e=this.picture.answer?.picture;return e?.startsWith("data:image/")?l`<img src=${e} alt=${this.alt} />`:h}};It.styles=$`
    :host {
      display: block;
      overflow: hidden;
    }
    img {
      display: block;
      width: 100%;
      height: 100%;
      object-fit: cover;
    }
  `,g([_({attribute:!1})],It.prototype,"question",2),g([_({attribute:!1})],It.prototype,"alt",2),g([_({attribute:!1})],It.prototype,"version",2);N("homesense-care-picture",It)});var de,ss=u(()=>{"use strict";V();de=E({newer:"Newer",older:"Older",page:(t,o,e)=>`${t}\u2013${o} of ${e}`,deleteAll:"Delete all",things:{title:"Where my things are",help:t=>`Only you see these. You can also say \u201C${t}, my glasses are in the hall drawer\u201D.`,none:"No place has been noted.",moved:"no longer where it was",thing:"What",place:"Where",examples:{thing:"my glasses",place:"in the hall drawer"}},memories:{title:"My memories",help:"Only you see these. The companion draws on them.",none:"No memory is kept.",text:"Something to remember"},talks:{title:"My talks with the companion",help:"Only you see these. They are kept until you delete them.",none:"No talk is kept.",gone:"Delete this talk for good, with the memories, illustrations and drafts that came of it?",allGone:"Delete every talk for good, with the memories, illustrations and drafts that came of them?"},illustrations:{title:"Illustrations",help:"Drawn by a computer, from a few words.",sent:t=>`What was sent: ${t}`},sightings:{title:"What cameras noted",help:"A machine\u2019s guesses, kept for seven days. No picture is kept.",allGone:"Delete all that cameras noted, for good?"}},{el:{newer:"\u039D\u03B5\u03CC\u03C4\u03B5\u03C1\u03B1",older:"\u03A0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03B1",page:(t,o,e)=>`${t}\u2013${o} \u03B1\u03C0\u03CC ${e}`,deleteAll:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE \u03CC\u03BB\u03C9\u03BD",things:{title:"\u03A0\u03BF\u03CD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C4\u03B1 \u03C0\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03AC \u03BC\u03BF\u03C5",help:t=>`\u03A4\u03B1 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2. \u039C\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03C0\u03B5\u03AF\u03C4\u03B5 \xAB${t}, \u03C4\u03B1 \u03B3\u03C5\u03B1\u03BB\u03B9\u03AC \u03BC\u03BF\u03C5 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF \u03C3\u03C5\u03C1\u03C4\u03AC\u03C1\u03B9\xBB.`,none:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03B7\u03BC\u03B5\u03B9\u03C9\u03B8\u03B5\u03AF \u03BA\u03B1\u03BC\u03AF\u03B1 \u03B8\u03AD\u03C3\u03B7.",moved:"\u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03B9\u03B1 \u03B5\u03BA\u03B5\u03AF \u03C0\u03BF\u03C5 \u03AE\u03C4\u03B1\u03BD",thing:"\u03A4\u03B9",place:"\u03A0\u03BF\u03CD",examples:{thing:"\u03C4\u03B1 \u03B3\u03C5\u03B1\u03BB\u03B9\u03AC \u03BC\u03BF\u03C5",place:"\u03C3\u03C4\u03BF \u03C3\u03C5\u03C1\u03C4\u03AC\u03C1\u03B9"}},memories:{title:"\u039F\u03B9 \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BC\u03BF\u03C5",help:"\u03A4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2. \u0397 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC \u03B1\u03BD\u03C4\u03BB\u03B5\u03AF \u03B1\u03C0\u03CC \u03B1\u03C5\u03C4\u03AD\u03C2.",none:"\u0394\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03B1\u03BD\u03AC\u03BC\u03BD\u03B7\u03C3\u03B7.",text:"\u039A\u03AC\u03C4\u03B9 \u03BD\u03B1 \u03B8\u03C5\u03BC\u03AC\u03BC\u03B1\u03B9"},talks:{title:"\u039F\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03BF\u03C5 \u03BC\u03B5 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC",help:"\u03A4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2. \u03A6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C4\u03B9\u03C2 \u03B4\u03B9\u03B1\u03B3\u03C1\u03AC\u03C8\u03B5\u03C4\u03B5.",none:"\u0394\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1.",gone:"\u039D\u03B1 \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03B5\u03AF \u03BF\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1, \u03BC\u03B1\u03B6\u03AF \u03BC\u03B5 \u03C4\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C4\u03B9\u03C2 \u03B5\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C7\u03AD\u03B4\u03B9\u03B1 \u03C0\u03BF\u03C5 \u03B2\u03B3\u03AE\u03BA\u03B1\u03BD \u03B1\u03C0\u03CC \u03B1\u03C5\u03C4\u03AE\u03BD;",allGone:"\u039D\u03B1 \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03BF\u03CD\u03BD \u03BF\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC \u03CC\u03BB\u03B5\u03C2 \u03BF\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2, \u03BC\u03B1\u03B6\u03AF \u03BC\u03B5 \u03C4\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C4\u03B9\u03C2 \u03B5\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C7\u03AD\u03B4\u03B9\u03B1 \u03C0\u03BF\u03C5 \u03B2\u03B3\u03AE\u03BA\u03B1\u03BD \u03B1\u03C0\u03CC \u03B1\u03C5\u03C4\u03AD\u03C2;"},illustrations:{title:"\u0395\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2",help:"\u03A4\u03B9\u03C2 \u03B6\u03C9\u03B3\u03C1\u03AC\u03C6\u03B9\u03C3\u03B5 \u03C5\u03C0\u03BF\u03BB\u03BF\u03B3\u03B9\u03C3\u03C4\u03AE\u03C2, \u03B1\u03C0\u03CC \u03BB\u03AF\u03B3\u03B5\u03C2 \u03BB\u03AD\u03BE\u03B5\u03B9\u03C2.",sent:t=>`\u03A4\u03B9 \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: ${t}`},sightings:{title:"\u03A4\u03B9 \u03C3\u03B7\u03BC\u03B5\u03AF\u03C9\u03C3\u03B1\u03BD \u03BF\u03B9 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B5\u03C2",help:"\u0395\u03B9\u03BA\u03B1\u03C3\u03AF\u03B5\u03C2 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE\u03C2, \u03C0\u03BF\u03C5 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B5\u03C0\u03C4\u03AC \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2. \u0394\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03B5\u03B9\u03BA\u03CC\u03BD\u03B1.",allGone:"\u039D\u03B1 \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03BF\u03CD\u03BD \u03BF\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC \u03CC\u03C3\u03B1 \u03C3\u03B7\u03BC\u03B5\u03AF\u03C9\u03C3\u03B1\u03BD \u03BF\u03B9 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B5\u03C2;"}}})});var da,hc,os,ca=u(()=>{"use strict";Hn();y();T();le();qe();ss();da=3,hc=$`
  homesense-care-picture {
    border-radius: 12px;
    background: var(--wash);
    aspect-ratio: 3 / 2;
  }
`,os=class extends M{constructor(){super(...arguments);this.shown=da;this.all=this.watch(()=>this.about("care/companion/illustrations"))}updated(){this.hidden=!this.all.answer?.illustrations.length}render(){let[e,s]=[de(this.hass).illustrations,this.all.answer?.illustrations??[]],n=({memory_id:r,text:i,scene:a})=>l`<homesense-care-picture
          .hass=${this.hass}
          .household=${this.household}
          .question=${this.about("care/companion/illustration",{memory_id:r})}
          .alt=${a}
        ></homesense-care-picture>
        <div class="row">
          <p class="grow">${i}<small>${e.sent(a)}</small></p>
          ${this.deleteButton(r,i)}
        </div>
        ${this.deleting(r,this.about("care/companion/delete_illustration",{memory_id:r}))}`;return this.section(e.title,e.help,[this.list(s.slice(0,this.shown),"",n),s.length>this.shown?l`<div><button @click=${()=>this.shown+=da}>${this.care.more}</button></div>`:h])}};os.styles=[Z,hc],g([w()],os.prototype,"shown",2)});var ns,Hs,ha=u(()=>{"use strict";y();T();C();R();ve();le();ss();ns=10,Hs=class extends M{constructor(){super(...arguments);this.offset=0;this.memories=this.watch(()=>this.about("care/memories",{limit:ns,offset:this.offset}))}updated(){this.offset&&this.offset>=(this.memories.answer?.total??1/0)&&(this.offset-=ns)}render(){let[e,{answer:s,failure:n}]=[de(this.hass).memories,this.memories],r=({id:i,text:a,at:d})=>l`<div class="row">
          <p class="grow">${a}<small>${me(d,this.hass)}</small></p>
          ${this.deleteButton(i,a)}
        </div>
        ${this.deleting(i,this.about("care/delete_memory",{memory_id:i}))}`;return this.section(e.title,e.help,[this.circle.agreed?this.form():h,s?[this.list(s.memories,e.none,r),this.pages(s.total)]:this.pending(n)])}pages(e){let[s,n]=[de(this.hass),Math.min(e,this.offset+ns)];return e<=ns?h:we(s.page(this.offset+1,n,e),{label:s.newer,go:this.offset?()=>this.offset-=ns:void 0},{label:s.older,go:n<e?()=>this.offset+=ns:void 0})}form(){let[e,s]=[de(this.hass).memories,this.kept("memory")??""],n=i=>{this.keep("memory",i)},r=W(()=>{this.change(this.about("care/add_memory",{text:s}),()=>{n(""),this.offset=0})});return l`<form class="wrap" @submit=${r}>
      ${Fe(e.text,s,n,{most:1e3})}<button>${this.care.add}</button>
    </form>`}};g([w()],Hs.prototype,"offset",2)});var ma,Cs,pa=u(()=>{"use strict";y();T();R();le();ss();ma=10,Cs=class extends M{constructor(){super(...arguments);this.shown=ma;this.all=this.watch(()=>this.about("care/sightings"))}updated(){this.hidden=!this.all.answer?.sightings.length}render(){let[{sightings:e,deleteAll:s},n]=[de(this.hass),this.all.answer?.sightings??[]],r=({room:i,at:a,text:d})=>l`<p>${d}<small>${this.room(i)} · ${me(a,this.hass)}</small></p>`;return this.section(e.title,e.help,[this.list(n.slice(0,this.shown),"",r),l`<div class="wrap">
        ${n.length>this.shown?l`<button @click=${()=>this.shown+=ma}>${this.care.more}</button>`:h}
        ${this.deleteButton("all",e.title,s)}
      </div>`,this.deleting("all",this.about("care/delete_sightings"),e.allGone)])}};g([w()],Cs.prototype,"shown",2)});var Ro,Ms,ua=u(()=>{"use strict";y();T();C();R();le();ss();Ro=5,Ms=class extends M{constructor(){super(...arguments);this.turned=[];this.talks=this.watch(()=>this.about("care/companion/talks",{limit:Ro+1,before:this.turned[0]}))}updated(){this.turned.length&&this.talks.answer?.talks.length===0&&(this.turned=[])}render(){let[e,{answer:s,failure:n}]=[de(this.hass),this.talks],r=e.talks;if(!s)return this.section(r.title,r.help,this.pending(n));let i=s.talks.length>Ro&&s.talks[Ro-1],a=we("",{label:e.newer,go:this.turned.length?()=>this.turned=this.turned.slice(1):void 0},{label:e.older,go:i?()=>this.turned=[i.id,...this.turned]:void 0});return this.section(r.title,r.help,[this.list(s.talks.slice(0,Ro),r.none,d=>this.talk(d)),i||this.turned.length?a:h,s.talks.length?l`<div>${this.deleteButton("all",r.title,e.deleteAll)}</div>`:h,this.deleting("all",this.about("care/companion/delete_talks"),r.allGone)])}talk({id:e,room:s,turns:n}){let[r,[i]]=[de(this.hass).talks,n],a=`${i?L(i.at,this.hass):""} \xB7 ${s?this.room(s):"Assist"}`,d=({by:c,persona:p})=>c==="resident"?this.circle.name:p??this.household?.settings.name;return l`<details>
      <summary>${a}</summary>
      <div class="stack">
        ${n.map(c=>l`<p><b>${d(c)}:</b> ${c.text}</p>`)}
        <div>${this.deleteButton(e,a)}</div>
        ${this.deleting(e,this.about("care/companion/delete_talk",{talk_id:e}),r.gone)}
      </div>
    </details>`}};g([w()],Ms.prototype,"turned",2)});var Do,ga=u(()=>{"use strict";y();C();R();ve();le();ss();Do=class extends M{constructor(){super(...arguments);this.things=this.watch(()=>this.about("care/things"))}render(){let[e,{answer:s,failure:n}]=[de(this.hass).things,this.things],r=({id:i,thing:a,place:d,at:c})=>l`<div class="row">
          <p class="grow sentence">
            <b>${a}:</b> ${d??e.moved}<small>${me(c,this.hass)}</small>
          </p>
          ${this.deleteButton(i,a)}
        </div>
        ${this.deleting(i,this.about("care/delete_thing",{thing_id:i}))}`;return this.section(e.title,e.help(this.household?.settings.name??""),[this.circle.agreed?this.form():h,s?this.list(s.things,e.none,r):this.pending(n)])}form(){let e=de(this.hass).things,s=(r,i)=>{let a=d=>{this.keep(r,d)};return Fe(e[r],this.kept(r)??"",a,{most:i,hint:e.examples[r]})},n=W(()=>{this.change(this.about("care/add_thing",{thing:this.kept("thing"),place:this.kept("place")}),()=>{for(let r of["thing","place"])this.keep(r,"")})});return l`<form class="wrap" @submit=${n}>
      ${s("thing",80)}${s("place",200)}<button>${this.care.add}</button>
    </form>`}}});var Se,Rs=u(()=>{"use strict";V();Se=E({about:t=>`About ${t}`,aboutHelp:"The companion draws on this. Carers and viewers can read it.",fields:{biography:{name:"Biography",label:"Biography",hint:"Where they grew up, their work, what they are proud of"},interests:{name:"Interests",label:"Interests, one to a line",hint:"Roses"},family_notes:{name:"Family notes",label:"Family notes",hint:"Who is who, and where they live"},avoid:{name:"Subjects to avoid",label:"Subjects to avoid, one to a line",hint:"Give its other names too: George, husband, funeral"}},empty:"Nothing is written here.",editProfile:"Change the profile",clash:"Someone changed this while you were writing. It now says:",clashHelp:"Nothing of yours is saved yet. Copy in what you want to keep, as saving again replaces theirs.",drafts:{title:"Drafts to approve",help:"The companion suggests these for the biography. You can reword one first.",from:t=>`From a talk (${t})`,approve:"Add to the biography",drop:"Leave it out"},personas:{title:"Personas",help:"Names and manners that the companion can take. A persona always says that it is a computer.",none:"There is no persona.",add:"Add a persona",name:"Name",manner:"Manner",mannerHint:"Cheerful, and fond of gardening",voice:"Voice",usualVoice:"The usual one",voiceHelp:"It must be a voice of the text-to-speech that HomeSense uses.",photo:"Choose a photo",noPhoto:"Remove the photo",unreadable:"That file could not be read as a picture. Try a JPEG or a PNG."}},{el:{about:t=>`\u03A0\u03C1\u03BF\u03C6\u03AF\u03BB: ${t}`,aboutHelp:"\u0397 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC \u03B1\u03BD\u03C4\u03BB\u03B5\u03AF \u03B1\u03C0\u03CC \u03B5\u03B4\u03CE. \u03A4\u03BF \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03BF\u03C5\u03BD \u03BF\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03C0\u03B1\u03C1\u03B1\u03C4\u03B7\u03C1\u03B7\u03C4\u03AD\u03C2.",fields:{biography:{name:"\u0392\u03B9\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1",label:"\u0392\u03B9\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1",hint:"\u03A0\u03BF\u03CD \u03BC\u03B5\u03B3\u03AC\u03BB\u03C9\u03C3\u03B5, \u03B7 \u03B4\u03BF\u03C5\u03BB\u03B5\u03B9\u03AC, \u03B3\u03B9\u03B1 \u03C4\u03B9 \u03BA\u03B1\u03BC\u03B1\u03C1\u03CE\u03BD\u03B5\u03B9"},interests:{name:"\u0395\u03BD\u03B4\u03B9\u03B1\u03C6\u03AD\u03C1\u03BF\u03BD\u03C4\u03B1",label:"\u0395\u03BD\u03B4\u03B9\u03B1\u03C6\u03AD\u03C1\u03BF\u03BD\u03C4\u03B1, \u03AD\u03BD\u03B1 \u03C3\u03B5 \u03BA\u03AC\u03B8\u03B5 \u03B3\u03C1\u03B1\u03BC\u03BC\u03AE",hint:"\u03A4\u03C1\u03B9\u03B1\u03BD\u03C4\u03AC\u03C6\u03C5\u03BB\u03BB\u03B1"},family_notes:{name:"\u0393\u03B9\u03B1 \u03C4\u03B7\u03BD \u03BF\u03B9\u03BA\u03BF\u03B3\u03AD\u03BD\u03B5\u03B9\u03B1",label:"\u0393\u03B9\u03B1 \u03C4\u03B7\u03BD \u03BF\u03B9\u03BA\u03BF\u03B3\u03AD\u03BD\u03B5\u03B9\u03B1",hint:"\u03A0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03BF\u03B9\u03BF\u03C2 \u03BA\u03B1\u03B9 \u03C0\u03BF\u03CD \u03BC\u03AD\u03BD\u03B5\u03B9"},avoid:{name:"\u0398\u03AD\u03BC\u03B1\u03C4\u03B1 \u03C0\u03C1\u03BF\u03C2 \u03B1\u03C0\u03BF\u03C6\u03C5\u03B3\u03AE",label:"\u0398\u03AD\u03BC\u03B1\u03C4\u03B1 \u03C0\u03C1\u03BF\u03C2 \u03B1\u03C0\u03BF\u03C6\u03C5\u03B3\u03AE, \u03AD\u03BD\u03B1 \u03C3\u03B5 \u03BA\u03AC\u03B8\u03B5 \u03B3\u03C1\u03B1\u03BC\u03BC\u03AE",hint:"\u0393\u03C1\u03AC\u03C8\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03B9\u03C2 \u03AC\u03BB\u03BB\u03B5\u03C2 \u03BB\u03AD\u03BE\u03B5\u03B9\u03C2 \u03C4\u03BF\u03C5: \u0393\u03B9\u03CE\u03C1\u03B3\u03BF\u03C2, \u03C3\u03CD\u03B6\u03C5\u03B3\u03BF\u03C2, \u03BA\u03B7\u03B4\u03B5\u03AF\u03B1"}},empty:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B3\u03C1\u03B1\u03C6\u03C4\u03B5\u03AF \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B5\u03B4\u03CE.",editProfile:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB",clash:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C4\u03BF \u03AC\u03BB\u03BB\u03B1\u03BE\u03B5 \u03CC\u03C3\u03BF \u03B3\u03C1\u03AC\u03C6\u03B1\u03C4\u03B5. \u03A4\u03CE\u03C1\u03B1 \u03BB\u03AD\u03B5\u03B9:",clashHelp:"\u03A4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B4\u03B5\u03BD \u03B1\u03C0\u03BF\u03B8\u03B7\u03BA\u03B5\u03CD\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03BA\u03CC\u03BC\u03B7. \u0391\u03BD\u03C4\u03B9\u03B3\u03C1\u03AC\u03C8\u03C4\u03B5 \u03CC,\u03C4\u03B9 \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5 \u03BD\u03B1 \u03BC\u03B5\u03AF\u03BD\u03B5\u03B9, \u03B3\u03B9\u03B1\u03C4\u03AF \u03B7 \u03BD\u03AD\u03B1 \u03B1\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7 \u03C4\u03BF \u03B1\u03BD\u03C4\u03B9\u03BA\u03B1\u03B8\u03B9\u03C3\u03C4\u03AC.",drafts:{title:"\u03A0\u03C1\u03BF\u03C3\u03C7\u03AD\u03B4\u03B9\u03B1 \u03B3\u03B9\u03B1 \u03AD\u03B3\u03BA\u03C1\u03B9\u03C3\u03B7",help:"\u0397 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC \u03C4\u03B1 \u03C0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03C4\u03B7 \u03B2\u03B9\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1. \u039C\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03C0\u03C1\u03CE\u03C4\u03B1 \u03BD\u03B1 \u03C4\u03B1 \u03B4\u03B9\u03BF\u03C1\u03B8\u03CE\u03C3\u03B5\u03C4\u03B5.",from:t=>`\u0391\u03C0\u03CC \u03BC\u03B9\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 (${t})`,approve:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03C3\u03C4\u03B7 \u03B2\u03B9\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1",drop:"\u039D\u03B1 \u03BC\u03B7\u03BD \u03BC\u03C0\u03B5\u03B9"},personas:{title:"\u03A7\u03B1\u03C1\u03B1\u03BA\u03C4\u03AE\u03C1\u03B5\u03C2",help:"\u039F\u03BD\u03CC\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03C4\u03C1\u03CC\u03C0\u03BF\u03B9 \u03C0\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03AC\u03C1\u03B5\u03B9 \u03B7 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC. \u0388\u03BD\u03B1\u03C2 \u03C7\u03B1\u03C1\u03B1\u03BA\u03C4\u03AE\u03C1\u03B1\u03C2 \u03BB\u03AD\u03B5\u03B9 \u03C0\u03AC\u03BD\u03C4\u03B1 \u03CC\u03C4\u03B9 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03BF\u03BB\u03BF\u03B3\u03B9\u03C3\u03C4\u03AE\u03C2.",none:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C7\u03B1\u03C1\u03B1\u03BA\u03C4\u03AE\u03C1\u03B1\u03C2.",add:"\u039D\u03AD\u03BF\u03C2 \u03C7\u03B1\u03C1\u03B1\u03BA\u03C4\u03AE\u03C1\u03B1\u03C2",name:"\u038C\u03BD\u03BF\u03BC\u03B1",manner:"\u03A4\u03C1\u03CC\u03C0\u03BF\u03C2",mannerHint:"\u03A0\u03C1\u03CC\u03C3\u03C7\u03B1\u03C1\u03B7, \u03BC\u03B5 \u03B1\u03B3\u03AC\u03C0\u03B7 \u03B3\u03B9\u03B1 \u03C4\u03BF\u03BD \u03BA\u03AE\u03C0\u03BF",voice:"\u03A6\u03C9\u03BD\u03AE",usualVoice:"\u0397 \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03B7",voiceHelp:"\u03A0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C6\u03C9\u03BD\u03AE \u03C4\u03B7\u03C2 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7\u03C2 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B7\u03C3\u03B9\u03BC\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF \u03C4\u03BF HomeSense.",photo:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03C6\u03C9\u03C4\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1\u03C2",noPhoto:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7 \u03C6\u03C9\u03C4\u03BF\u03B3\u03C1\u03B1\u03C6\u03AF\u03B1\u03C2",unreadable:"\u03A4\u03BF \u03B1\u03C1\u03C7\u03B5\u03AF\u03BF \u03B4\u03B5\u03BD \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C9\u03C2 \u03B5\u03B9\u03BA\u03CC\u03BD\u03B1. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 JPEG \u03AE PNG."}}})});var rs,Cn=u(()=>{"use strict";y();C();le();Rs();rs=class extends M{constructor(){super(...arguments);this.profile=this.watch(()=>this.about("care/companion/profile"));this.close=()=>{this.failure=void 0,this.keep(this.editing,void 0),this.focusOn("h3")}}get edit(){return this.mayEdit?this.kept(this.editing):void 0}begin(e,s){e&&this.keep(this.editing,{id:s,base:e,mine:{},clashes:[]}),this.focusOn("form :is(input, textarea)")}async save(e){let{connection:s}=this.hass,n=Object.fromEntries(Object.entries(e.mine).filter(([r,i])=>i!==e.base.texts[r]));try{this.profile.take(await s.sendMessagePromise(this.saving(n,e))),this.close()}catch(r){if(r.code!=="conflict")throw r;let i=this.versionIn(await s.sendMessagePromise(this.about("care/companion/profile")),e.id);if(!i||i.revision===e.base.revision)throw r;let a=Object.keys(n).filter(c=>![e.base.texts[c],n[c]].includes(i.texts[c])),d={id:e.id,base:i,mine:n,clashes:a};this.keep(this.editing,d),a.length||await this.save(d)}}field(e,s,n){let[r,i]=[Se(this.hass),e.base.texts[s]??""],a=c=>{this.keep(this.editing,{...this.edit,mine:{...this.edit?.mine,[s]:c}})},d=l`<div class="panel warn stack" role="alert">
      <b>${r.clash}</b>
      <p class="prose">${i||r.empty}</p>
      <small>${r.clashHelp}</small>
    </div>`;return[n(e.mine[s]??i,a),e.clashes.includes(s)?d:h]}form(e,s){let n=W(()=>{let{edit:r}=this;r&&this.changing(()=>this.save(r))});return l`<form class="panel stack" aria-label=${e} @submit=${n}>
      ${s}
      <div class="wrap">
        <button class="primary">${this.care.save}</button
        ><button type="button" @click=${this.close}>${this.care.cancel}</button>
      </div>
    </form>`}}});var wa,fa,mc,pc,No,ya=u(()=>{"use strict";y();ve();Cn();Rs();wa={biography:6e3,interests:void 0,family_notes:2e3,avoid:void 0},fa=Object.keys(wa),mc=["interests","avoid"],pc=t=>t.split(`
`).map(o=>o.trim()).filter(Boolean),No=class extends rs{constructor(){super(...arguments);this.editing="profile"}versionIn({revision:e,biography:s,family_notes:n,interests:r,avoid:i}){return{revision:e,texts:{biography:s,family_notes:n,interests:r.join(`
`),avoid:i.join(`
`)}}}saving(e,{base:s}){let n=Object.entries(e).map(([r,i])=>[r,mc.includes(r)?pc(i):i]);return this.about("care/companion/edit_profile",{revision:s.revision,...Object.fromEntries(n)})}render(){let[e,{answer:s,failure:n},{edit:r}]=[Se(this.hass),this.profile,this],i=e.about(this.circle.name);if(r){let c=p=>this.field(r,p,(m,f)=>Xt(e.fields[p].label,m,f,{most:wa[p],hint:e.fields[p].hint}));return this.section(i,e.aboutHelp,this.form(i,fa.map(c)))}if(!s)return this.section(i,e.aboutHelp,this.pending(n));let a=c=>{let p=[s[c]].flat().join(" \xB7 ");return l`<div>
        <h4>${e.fields[c].name}</h4>
        <p class=${p?"prose":"soft"}>${p||e.empty}</p>
      </div>`},d=()=>{this.begin(this.versionIn(s))};return this.section(i,e.aboutHelp,[this.list(fa,"",a),this.mayEdit?l`<div><button @click=${d}>${e.editProfile}</button></div>`:h])}}});var uc,Io,va=u(()=>{"use strict";y();C();R();ve();le();Rs();uc=300,Io=class extends M{constructor(){super(...arguments);this.profile=this.watch(()=>this.about("care/companion/profile"))}get drafts(){return this.profile.answer?.drafts.filter(e=>!this.preview||e.shared)??[]}updated(){this.hidden=!this.drafts.length}render(){let e=Se(this.hass).drafts;return this.section(e.title,e.help,this.list(this.drafts,"",s=>this.draft(s)))}draft({id:e,text:s,at:n}){if(!this.mayEdit)return l`<p>${s}</p>`;let[r,i]=[Se(this.hass).drafts,this.kept(`draft ${e}`)],a=c=>()=>{this.change(this.about("care/companion/answer_draft",{draft_id:e,...c}))},d=c=>{this.keep(`draft ${e}`,c)};return l`<form class="stack" @submit=${W(a({approve:!0,text:i}))}>
      ${Xt(r.from(L(n,this.hass)),i??s,d,{most:uc,required:!0})}
      <div class="wrap">
        <button class="primary">${r.approve}</button>
        <button type="button" @click=${a({approve:!1})}>${r.drop}</button>
      </div>
    </form>`}}});async function ba(t){let o=(a,d)=>t.connection.sendMessagePromise({type:a,...d}).catch(()=>{}),{language:e=t.locale.language,country:s}=t.config,r=(await o("tts/engine/list",{language:e,country:s??void 0}))?.providers.filter(a=>a.supported_languages.length)??[],i=async({engine_id:a,supported_languages:[d]})=>{let c=await o("tts/engine/voices",{engine_id:a,language:d}),p=r.length>1?` (${st(a,t)})`:"";return c?.voices?.map(m=>[m.voice_id,m.name+p])??[]};return(await Promise.all(r.map(i))).flat()}var $a=u(()=>{"use strict";ve()});var gc,fc,wc,Pt,xa=u(()=>{"use strict";y();T();ve();Hn();qe();Cn();$a();Rs();gc=8,fc={revision:0,texts:{name:"",manner:"",voice:""}},wc=$`
  .face {
    flex: none;
    width: 64px;
    height: 64px;
    border-radius: 50%;
    background: var(--tint);
    color: var(--accent);
    font-size: 1.6em;
    line-height: 64px;
    text-align: center;
  }
  .actions {
    gap: 0;
    margin-left: -10px;
  }
`,Pt=class extends rs{constructor(){super(...arguments);this.editing="persona";this.unreadable=!1}versionIn({personas:e},s){let n=e.find(r=>r.id===s);return n&&{revision:n.revision,texts:{name:n.name,manner:n.manner,voice:n.voice??""}}}saving(e,{id:s,base:n}){let r={...e,...e.voice===""&&{voice:null}};return s?this.about("care/companion/edit_persona",{persona_id:s,revision:n.revision,...r}):this.about("care/companion/add_persona",r)}updated(){!this.edit||this.voices||(this.voices=[],ba(this.hass).then(e=>this.voices=e))}render(){let[e,{answer:s,failure:n},{edit:r}]=[Se(this.hass).personas,this.profile,this];if(!s)return this.section(e.title,e.help,this.pending(n));let i=()=>{this.begin(fc)};return this.section(e.title,e.help,[this.list(s.personas,e.none,a=>this.persona(a,s)),this.unreadable?l`<p class="notice warn" role="alert">${e.unreadable}</p>`:h,r?this.fields(r):this.mayEdit&&s.personas.length<gc?this.addButton(e.add,i):h])}persona(e,s){let{id:n,name:r,manner:i,has_photo:a}=e,d=a?l`<homesense-care-picture
          class="face"
          .hass=${this.hass}
          .household=${this.household}
          .question=${this.about("care/companion/photo",{persona_id:n})}
          .version=${this.changes}
        ></homesense-care-picture>`:l`<span class="face" aria-hidden="true">${Array.from(r)[0]}</span>`;return l`<div class="row">
        ${d}
        <p class="grow"><b>${r}</b><small>${i}</small></p>
      </div>
      ${this.mayEdit?this.actions(e,s):h}
      ${this.deleting(n,this.about("care/companion/remove_persona",{persona_id:n}))}`}actions({id:e,name:s,has_photo:n},r){let i=Se(this.hass).personas,a=(p,m)=>l`<button class="quiet" aria-label="${p}: ${s}" @click=${m}>${p}</button>`,d=p=>{this.change(this.about("care/companion/set_photo",{persona_id:e,picture:p}))},c=p=>{let m=p.target,[f]=m.files??[];[m.value,this.unreadable]=["",!1],f&&la(f).then(d,()=>this.unreadable=!0)};return l`<div class="actions wrap">
      ${a(this.care.edit,()=>{this.begin(this.versionIn(r,e),e)})}
      ${a(i.photo,p=>p.target.parentElement?.querySelector("input")?.click())}
      <input type="file" accept="image/*" hidden @change=${c} />
      ${n?a(i.noPhoto,()=>{d(null)}):h}
      ${this.deleteButton(e,s)}
    </div>`}fields(e){let s=Se(this.hass).personas;return this.form(s.title,[this.field(e,"name",(n,r)=>Fe(s.name,n,r,{most:60})),this.field(e,"manner",(n,r)=>Xt(s.manner,n,r,{most:300,hint:s.mannerHint})),this.field(e,"voice",(n,r)=>oe(s.voice,n,[["",s.usualVoice],...this.voices??[]],r)),l`<small>${s.voiceHelp}</small>`])}};Pt.styles=[Z,wc],g([w()],Pt.prototype,"voices",2),g([w()],Pt.prototype,"unreadable",2)});var ne,Ds=u(()=>{"use strict";V();ne=E({title:"Reminders",onlyShared:"Those that carers made, and those that are shared with them.",none:"There is no reminder to show.",add:"Add a reminder",change:"Change the reminder",details:"Details",status:{due:"Due now",done:"Done",missed:"Nothing was recorded"},evidence:{card:t=>`${t} ticked it`,todo:t=>`${t} ticked it on the to-do list`,voice:t=>`${t} said so`,unsure:t=>`A voice that was probably ${t}\u2019s said so`,entity:t=>`Only a sensor showed it: ${t}`},saidNo:t=>`The answer was no (${t})`,asked:t=>t===1?"asked once":`asked ${t} times`,phoned:"sent to the phone",madeBy:t=>`Made by ${t}.`,isDose:"It is a dose of medicine.",completedBy:t=>`${t} can complete it.`,carersSee:"Your carers see it.",carersDoNot:"Your carers do not see it.",text:"A reminder to\u2026",example:"water the plants",when:"When",kinds:{daily:"Every day",once:"Once",room:"In a room",activity:"During an activity",leaving:"On leaving the house"},at:"Date and time",time:"Time",days:"Days",room:"Room",inRoom:t=>`On coming into: ${t}`,activity:"Activity",activities:{cooking:"When cooking",water_use:"When water runs",personal_care:"When washing or grooming",media:"When television or music is on"},repeat:"Every time",everyTime:"every time",onlyOnce:"until it is done",moreChoices:"More choices",proof:"A device that shows it was done",noProof:"None",state:"When it is",dose:{name:"Is it a dose of medicine?",unsaid:"Go by the words",yes:"Yes",no:"No"},private:"Private",privateHelp:"Never shown to carers, or on the to-do list.",sources:{title:"Calendars and doors",calendars:{name:"What is next",help:"Shown in the Today card, and told when asked.",add:"Add a calendar"},visitors:{name:"Who is coming",help:"Every event in these counts as a visit.",add:"Add a calendar of visits"},doors:{name:"The way out",help:"When one opens, the reminders for leaving are asked.",add:"Add a door"},none:"None is chosen.",noneToChoose:"Home Assistant has none to choose."}},{el:{title:"\u03A5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2",onlyShared:"\u038C\u03C3\u03B5\u03C2 \u03AD\u03B2\u03B1\u03BB\u03B1\u03BD \u03BF\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2, \u03BA\u03B1\u03B9 \u03CC\u03C3\u03B5\u03C2 \u03BC\u03BF\u03B9\u03C1\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BC\u03B1\u03B6\u03AF \u03C4\u03BF\u03C5\u03C2.",none:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C5\u03C0\u03B5\u03BD\u03B8\u03CD\u03BC\u03B9\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03B5\u03BC\u03C6\u03AC\u03BD\u03B9\u03C3\u03B7.",add:"\u039D\u03AD\u03B1 \u03C5\u03C0\u03B5\u03BD\u03B8\u03CD\u03BC\u03B9\u03C3\u03B7",change:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE \u03C5\u03C0\u03B5\u03BD\u03B8\u03CD\u03BC\u03B9\u03C3\u03B7\u03C2",details:"\u039B\u03B5\u03C0\u03C4\u03BF\u03BC\u03AD\u03C1\u03B5\u03B9\u03B5\u03C2",status:{due:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03B7 \u03CE\u03C1\u03B1",done:"\u0388\u03B3\u03B9\u03BD\u03B5",missed:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B7\u03BA\u03B5 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1"},evidence:{card:t=>`\u03A4\u03BF \u03C3\u03B7\u03BC\u03B5\u03AF\u03C9\u03C3\u03B5: ${t}`,todo:t=>`\u03A4\u03BF \u03C3\u03B7\u03BC\u03B5\u03AF\u03C9\u03C3\u03B5 \u03C3\u03C4\u03B7 \u03BB\u03AF\u03C3\u03C4\u03B1 \u03B5\u03C1\u03B3\u03B1\u03C3\u03B9\u03CE\u03BD: ${t}`,voice:t=>`\u03A4\u03BF \u03B5\u03AF\u03C0\u03B5: ${t}`,unsure:t=>`\u03A4\u03BF \u03B5\u03AF\u03C0\u03B5 \u03BC\u03B9\u03B1 \u03C6\u03C9\u03BD\u03AE, \u03BC\u03AC\u03BB\u03BB\u03BF\u03BD: ${t}`,entity:t=>`\u03A4\u03BF \u03AD\u03B4\u03B5\u03B9\u03BE\u03B5 \u03BC\u03CC\u03BD\u03BF \u03AD\u03BD\u03B1\u03C2 \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1\u03C2: ${t}`},saidNo:t=>`\u0397 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7 \u03AE\u03C4\u03B1\u03BD \u03CC\u03C7\u03B9 (${t})`,asked:t=>t===1?"\u03C1\u03C9\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5 \u03BC\u03AF\u03B1 \u03C6\u03BF\u03C1\u03AC":`\u03C1\u03C9\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5 ${t} \u03C6\u03BF\u03C1\u03AD\u03C2`,phoned:"\u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5 \u03C3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF",madeBy:t=>`\u03A4\u03B7\u03BD \u03AD\u03B2\u03B1\u03BB\u03B5: ${t}.`,isDose:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03B4\u03CC\u03C3\u03B7 \u03C6\u03B1\u03C1\u03BC\u03AC\u03BA\u03BF\u03C5.",completedBy:t=>`\u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C4\u03B7\u03BD \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03CE\u03C3\u03B5\u03B9: ${t}.`,carersSee:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03C3\u03B1\u03C2 \u03C4\u03B7 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD.",carersDoNot:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03C3\u03B1\u03C2 \u03B4\u03B5\u03BD \u03C4\u03B7 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD.",text:"\u0398\u03CD\u03BC\u03B9\u03C3\u03AD \u03BC\u03BF\u03C5 \u03BD\u03B1\u2026",example:"\u03C0\u03BF\u03C4\u03AF\u03C3\u03C9 \u03C4\u03B1 \u03C6\u03C5\u03C4\u03AC",when:"\u03A0\u03CC\u03C4\u03B5",kinds:{daily:"\u039A\u03AC\u03B8\u03B5 \u03BC\u03AD\u03C1\u03B1",once:"\u039C\u03AF\u03B1 \u03C6\u03BF\u03C1\u03AC",room:"\u03A3\u03B5 \u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",activity:"\u03A3\u03B5 \u03BC\u03B9\u03B1 \u03B4\u03C1\u03B1\u03C3\u03C4\u03B7\u03C1\u03B9\u03CC\u03C4\u03B7\u03C4\u03B1",leaving:"\u03A6\u03B5\u03CD\u03B3\u03BF\u03BD\u03C4\u03B1\u03C2 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9"},at:"\u0397\u03BC\u03B5\u03C1\u03BF\u03BC\u03B7\u03BD\u03AF\u03B1 \u03BA\u03B1\u03B9 \u03CE\u03C1\u03B1",time:"\u038F\u03C1\u03B1",days:"\u0397\u03BC\u03AD\u03C1\u03B5\u03C2",room:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",inRoom:t=>`\u039C\u03C0\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03C2 \u03C3\u03B5: ${t}`,activity:"\u0394\u03C1\u03B1\u03C3\u03C4\u03B7\u03C1\u03B9\u03CC\u03C4\u03B7\u03C4\u03B1",activities:{cooking:"\u03A3\u03C4\u03BF \u03BC\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",water_use:"\u038C\u03C4\u03B1\u03BD \u03C4\u03C1\u03AD\u03C7\u03B5\u03B9 \u03BD\u03B5\u03C1\u03CC",personal_care:"\u03A3\u03C4\u03BF \u03C0\u03BB\u03CD\u03C3\u03B9\u03BC\u03BF \u03AE \u03C4\u03B7\u03BD \u03C0\u03B5\u03C1\u03B9\u03C0\u03BF\u03AF\u03B7\u03C3\u03B7",media:"\u039C\u03B5 \u03C4\u03B7\u03BB\u03B5\u03CC\u03C1\u03B1\u03C3\u03B7 \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE"},repeat:"\u039A\u03AC\u03B8\u03B5 \u03C6\u03BF\u03C1\u03AC",everyTime:"\u03BA\u03AC\u03B8\u03B5 \u03C6\u03BF\u03C1\u03AC",onlyOnce:"\u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9",moreChoices:"\u03A0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B5\u03C2 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2",proof:"\u03A3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03C0\u03BF\u03C5 \u03B4\u03B5\u03AF\u03C7\u03BD\u03B5\u03B9 \u03CC\u03C4\u03B9 \u03AD\u03B3\u03B9\u03BD\u03B5",noProof:"\u039A\u03B1\u03BC\u03AF\u03B1",state:"\u038C\u03C4\u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9",dose:{name:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03B4\u03CC\u03C3\u03B7 \u03C6\u03B1\u03C1\u03BC\u03AC\u03BA\u03BF\u03C5;",unsaid:"\u0391\u03BD\u03AC\u03BB\u03BF\u03B3\u03B1 \u03BC\u03B5 \u03C4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1",yes:"\u039D\u03B1\u03B9",no:"\u038C\u03C7\u03B9"},private:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AE",privateHelp:"\u0394\u03B5\u03BD \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C0\u03BF\u03C4\u03AD \u03C3\u03C4\u03BF\u03C5\u03C2 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03AE \u03C3\u03C4\u03B7 \u03BB\u03AF\u03C3\u03C4\u03B1 \u03B5\u03C1\u03B3\u03B1\u03C3\u03B9\u03CE\u03BD.",sources:{title:"\u0397\u03BC\u03B5\u03C1\u03BF\u03BB\u03CC\u03B3\u03B9\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03CC\u03C1\u03C4\u03B5\u03C2",calendars:{name:"\u03A4\u03B9 \u03B1\u03BA\u03BF\u03BB\u03BF\u03C5\u03B8\u03B5\u03AF",help:"\u03A6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u03A3\u03AE\u03BC\u03B5\u03C1\u03B1, \u03BA\u03B1\u03B9 \u03BB\u03AD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03CC\u03C4\u03B1\u03BD \u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03C4\u03B5.",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03BF\u03B3\u03AF\u03BF\u03C5"},visitors:{name:"\u03A0\u03BF\u03B9\u03BF\u03C2 \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9",help:"\u039A\u03AC\u03B8\u03B5 \u03B3\u03B5\u03B3\u03BF\u03BD\u03CC\u03C2 \u03C3\u03B5 \u03B1\u03C5\u03C4\u03AC \u03BC\u03B5\u03C4\u03C1\u03AC \u03C9\u03C2 \u03B5\u03C0\u03AF\u03C3\u03BA\u03B5\u03C8\u03B7.",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03BF\u03B3\u03AF\u03BF\u03C5 \u03B5\u03C0\u03B9\u03C3\u03BA\u03AD\u03C8\u03B5\u03C9\u03BD"},doors:{name:"\u0397 \u03AD\u03BE\u03BF\u03B4\u03BF\u03C2",help:"\u038C\u03C4\u03B1\u03BD \u03B1\u03BD\u03BF\u03AF\u03B3\u03B5\u03B9 \u03BC\u03AF\u03B1, \u03B1\u03BA\u03BF\u03CD\u03B3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BF\u03B9 \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03AD\u03BE\u03BF\u03B4\u03BF.",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03C0\u03CC\u03C1\u03C4\u03B1\u03C2"},none:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03B5\u03AF \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",noneToChoose:"\u03A4\u03BF Home Assistant \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BA\u03AC\u03C4\u03B9 \u03B3\u03B9\u03B1 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE."}}})});function _a(t,o,e){let s=ne(e);return t.kind==="once"?me(t.at,e):t.kind==="daily"?`${t.days.length===is.length?s.kinds.daily:t.days.map(i=>Mn(i,e)).join(" ")}, ${he(`${ka}T${t.time}:00`,e)}`:`${t.kind==="room"?s.inRoom(o(t.room)):t.kind==="activity"?s.activities[t.activity]:s.kinds.leaving}, ${t.repeat?s.everyTime:s.onlyOnce}`}function Rn({how:t,at:o,by:e,sure:s},n,r){let i=ne(r).evidence;return`${(t==="voice"&&!s?i.unsure:i[t])(e??n)} (${me(o,r)})`}function Sa({asked:t,sent_to_phone:o,said_no:e,done:s},n,r){let i=ne(r);return s?Rn(s,n,r):[e?i.saidNo(he(e.at,r)):i.status.missed,t&&i.asked(t),o&&i.phoned].filter(Boolean).join(" \xB7 ")}var is,ka,Mn,Po=u(()=>{"use strict";R();Ds();is=[0,1,2,3,4,5,6],ka="2024-01-01",Mn=(t,o)=>z(ce(ka,t),o,{weekday:"short"})});function Dn(t,o){let e={kind:"daily",time:"09:00",days:is,room:o,activity:"cooking",repeat:!0,...t?.when};return{of:t,text:t?.text??"",...e,at:t?.when.kind==="once"?t.when.at.slice(0,16):"",entity:t?.done_when?.entity_id??"",state:t?.done_when?.state??"",medicine:t?t.medicine?"yes":"no":"",private:t?.private??!1}}function yc({kind:t,at:o,time:e,days:s,room:n,activity:r,repeat:i}){return{kind:t,...{once:{at:o},daily:{time:e,days:s},room:{room:n,repeat:i},activity:{activity:r,repeat:i},leaving:{repeat:i}}[t]}}function Aa(t){return{text:t.text.trim(),when:yc(t),done_when:t.entity?{entity_id:t.entity,state:t.state}:null,medicine:t.medicine?t.medicine==="yes":void 0,private:t.private}}function Ta(t){let o=t.of?Aa(Dn(t.of,t.room)):{},e=Object.fromEntries(Object.entries(Aa(t)).filter(([n,r])=>JSON.stringify(r)!==JSON.stringify(o[n])));if(!("text"in e))return e;let s=/\p{Script=Greek}/u.test(t.text)?"el":"en";return{...e,language:s,...t.medicine==="yes"&&{medicine:!0}}}var Ea=u(()=>{"use strict";Po()});function bc(t,o,e,s){let n=ne(s);if(t.kind==="once")return Fe(n.at,t.at,yt("at",o),{type:"datetime-local"});if(t.kind==="daily"){let r=i=>q(Mn(i,s),t.days.includes(i),()=>{let a=is.filter(d=>t.days.includes(d)!==(d===i));a.length&&o({days:a})});return l`${Fe(n.time,t.time,yt("time",o),{type:"time"})}
      <div class="days wrap" role="group" aria-label=${n.days}>${is.map(r)}</div>`}return[t.kind==="room"?oe(n.room,t.room,e.map(({id:r,name:i})=>[r,i]),yt("room",o)):h,t.kind==="activity"?oe(n.activity,t.activity,Object.entries(n.activities),yt("activity",o)):h,G(n.repeat,"",t.repeat,r=>{o({repeat:r})})]}function $c({entity:t,state:o},e,s){let[n,r]=[ne(s),s.states[t]],i=Oa(t).map(a=>[a,(r&&s.formatEntityState?.(r,a))??a]);return[oe(n.proof,t,[["",n.noProof],...ot(s,Object.keys(Ha))],a=>{e({entity:a,state:Oa(a)[0]??""})}),t?oe(n.state,o,i,yt("state",e)):h]}function Ca(t,o,e,s,n){let r=ne(n),i=d=>{o({private:d})},a=[["",r.dose.unsaid],["yes",r.dose.yes],["no",r.dose.no]];return l`${Fe(r.text,t.text,yt("text",o),{most:vc,hint:r.example})}
    ${oe(r.when,t.kind,Object.entries(r.kinds),yt("kind",o))}
    ${bc(t,o,s,n)}
    <details>
      <summary>${r.moreChoices}</summary>
      <div class="stack">
        ${$c(t,o,n)} ${oe(r.dose.name,t.medicine,a,yt("medicine",o))}
        ${e&&!t.of?.made.by?G(r.private,r.privateHelp,t.private,i):h}
      </div>
    </details>`}var vc,Ha,yt,Oa,Ma=u(()=>{"use strict";y();C();ve();Po();Ds();vc=160,Ha={lock:["locked","unlocked"],cover:["closed","open"],binary_sensor:["on","off"],input_boolean:["on","off"],switch:["off","on"],light:["off","on"]},yt=(t,o)=>e=>{o({[t]:e})},Oa=t=>Ha[t.split(".")[0]??""]??[]});var xc,kc,as,Ra=u(()=>{"use strict";y();T();C();R();D();le();qe();Ea();Ma();Po();Ds();xc=["due","missed","waiting","done"],kc=$`
  .tick {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    padding: 0;
    border: 2px solid var(--soft);
    border-radius: 50%;
    color: transparent;
  }
  span.tick {
    border-color: var(--rule);
  }
  .done .tick {
    border-color: transparent;
    background-color: var(--green);
    color: var(--on-green);
  }
  .due .tick {
    border-color: var(--amber-edge);
    background-color: rgba(255, 181, 46, 0.18);
  }
  .tick .icon {
    width: 26px;
    height: 26px;
    stroke-width: 2.6;
  }
  .due .status {
    color: var(--ink);
    font-weight: 700;
  }
  b.sentence {
    display: block;
  }
  [aria-expanded] .icon {
    transform: rotate(180deg);
  }
  [aria-expanded="true"] .icon {
    transform: none;
  }
  .days {
    gap: 6px;
  }
  .days .chip {
    padding: 2px 10px;
  }
`,as=class extends M{constructor(){super(...arguments);this.listed=this.watch(()=>this.about("care/reminders/list"));this.order=[]}get draft(){return this.mayEdit?this.kept("reminder"):void 0}begin(e){this.keep("reminder",Dn(e,this.household?.rooms[0]?.id??"")),this.focusOn("form input")}sorted(e){let s=r=>`${xc.indexOf(r.status)} ${r.next??"later"}`,n=e.filter(r=>!this.order.includes(r.id));return this.order.push(...n.sort((r,i)=>s(r).localeCompare(s(i))).map(r=>r.id)),this.order.flatMap(r=>e.filter(i=>i.id===r))}render(){let[e,{answer:s,failure:n},{draft:r}]=[ne(this.hass),this.listed,this],i=this.circle.role==="self"?"":e.onlyShared;if(!s)return this.section(e.title,i,this.pending(n));let a=this.sorted(s.reminders).filter(c=>!this.preview||c.carers_see),d=()=>{this.begin()};return this.section(e.title,i,[this.list(a,e.none,c=>this.reminder(c)),r?this.form(r):this.mayEdit?this.addButton(e.add,d):h])}reminder(e){let[s,{id:n,text:r,status:i}]=[ne(this.hass),e],[a,d]=[i==="done",this.opened===n],c=()=>{this.change(this.about("care/reminders/tick",{reminder_id:n,done:!a}))},p=e.record.find(f=>f.due===e.due)?.done,m=a&&p?Rn(p,this.circle.name,this.hass):i==="waiting"?"":s.status[i];return l`<div class="row ${i}">
        ${this.mayEdit?l`<button class="tick" role="checkbox" aria-checked=${a} aria-label=${r} @click=${c}>
                ${v("tick")}
              </button>`:l`<span class="tick">${v("tick")}</span>`}
        <div class="grow">
          <b class="sentence">${r}</b>
          <small class="sentence">${_a(e.when,f=>this.room(f),this.hass)}</small>
          ${m?l`<small class="status">${m}</small>`:h}
        </div>
        <button
          class="round"
          aria-label="${s.details}: ${r}"
          aria-expanded=${d}
          @click=${()=>this.opened=d?void 0:n}
        >
          ${v("up")}
        </button>
      </div>
      ${d?this.details(e):h}`}details(e){let[s,{id:n,text:r,made:i,record:a,done_when:d},{name:c}]=[ne(this.hass),e,this.circle],p=[s.madeBy(i.by??c),e.medicine&&s.isDose,d&&s.completedBy(d.name),this.own&&(e.carers_see?s.carersSee:s.carersDoNot)],m=()=>{this.begin(e)};return l`<div class="panel stack">
      <p>${p.filter(Boolean).join(" ")}</p>
      ${this.list(a,"",f=>l`<div>
            <p class="sentence">${me(f.due,this.hass)}</p>
            <small>${Sa(f,c,this.hass)}</small>
          </div>`)}
      ${this.mayEdit&&e.editable?l`<div class="wrap">
              <button @click=${m}>${this.care.edit}</button>${this.deleteButton(n,r)}
            </div>`:h}
      ${this.deleting(n,this.about("care/reminders/remove",{reminder_id:n}))}
    </div>`}form(e){let s=ne(this.hass),n=()=>{this.keep("reminder",void 0),this.focusOn(".add")},r=a=>{this.keep("reminder",{...this.draft,...a})},i=W(()=>{let[a,d]=e.of?["update",{reminder_id:e.of.id}]:["add",{}];this.change(this.about(`care/reminders/${a}`,{...d,...Ta(this.draft??e)}),n)});return l`<form class="panel stack" aria-labelledby="form" @submit=${i}>
      <h4 id="form">${e.of?s.change:s.add}</h4>
      ${Ca(e,r,this.own,this.household?.rooms??[],this.hass)}
      <div class="wrap">
        <button class="primary">${this.care.save}</button
        ><button type="button" @click=${n}>${this.care.cancel}</button>
      </div>
    </form>`}};as.styles=[Z,kc],g([w()],as.prototype,"opened",2)});var _c,Sc,Ac,Lo,Da=u(()=>{"use strict";y();ve();le();Ds();_c=["door","garage_door","garage","gate","opening"],Sc=["calendars","visitors","doors"],Ac=({attributes:t})=>_c.includes(t.device_class??"door"),Lo=class extends M{constructor(){super(...arguments);this.listed=this.watch(()=>this.about("care/reminders/list"))}render(){let[e,{answer:s,failure:n}]=[ne(this.hass).sources,this.listed],r=s?this.list(Sc,"",i=>this.source(i,s.choices[i])):this.pending(n);return this.section(e.title,"",r)}source(e,s){let n=ne(this.hass).sources,r=m=>{this.change(this.about("care/reminders/sources",{[e]:m.filter(f=>f in this.hass.states)}))},a=(e==="doors"?ot(this.hass,["binary_sensor","cover"],Ac):ot(this.hass,["calendar"])).filter(([m])=>!s.includes(m)),d=m=>{let f=st(m,this.hass),x=()=>{r(s.filter(S=>S!==m))};return l`<div class="row">
        <span class="grow">${f}</span>
        ${this.mayEdit?l`<button class="quiet" aria-label="${this.care.remove}: ${f}" @click=${x}>${this.care.remove}</button>`:h}
      </div>`},c=m=>{m&&r([...s,m])},p=this.mayEdit&&a.length>0;return l`<p><b>${n[e].name}</b><small>${n[e].help}</small></p>
      ${s.map(d)} ${p?oe(n[e].add,"",[["",this.care.choose],...a],c):h}
      ${s.length||p?h:l`<p class="soft">${this.mayEdit?n.noneToChoose:n.none}</p>`}`}}});function Nn({role:t,guardian:o,agreed:e},s){let n=["reminders","day","alerts","profile"];return s?n:t==="self"?[...n.filter(r=>e||r!=="day"),"memories","choices"]:[...t&&e?n:[],...o?["choices"]:[]]}var be,Na,Ia=u(()=>{"use strict";uo();ae();zi();Ji();Zi();Xi();ea();ta();sa();oa();na();aa();ca();ha();pa();ua();ga();ya();va();xa();Ra();Da();be=t=>Object.entries(t).map(([o,e])=>(N(`homesense-care-${o}`,e),Ci(`homesense-care-${o}`))),Na={reminders:[be({reminders:as}),be({sources:Lo})],day:[be({outline:es}),be({trends:ts})],alerts:[be({history:Zt}),be({carers:Os})],profile:[be({about:No}),be({drafts:Io,personas:Pt})],memories:[be({things:Do,memories:Hs}),be({talks:Ms,illustrations:os,sightings:Cs})],choices:[be({agreement:Ao,"choose-carers":Eo,sharing:Co}),be({speech:Mo,"safety-pause":Ho,companion:Oo,cameras:To})]}});var Tc,Ec,Oc,$e,In=u(()=>{"use strict";y();T();xs();uo();pe();C();D();ae();I();Ot();Y();qi();qe();Ia();Tn();N("homesense-care-urgent",Nt);Tc=3,Ec=30,Oc=$`
  .tabs {
    padding-bottom: 16px;
    border-bottom: 1px solid var(--rule);
  }
  .whom [aria-pressed="true"] {
    border-color: var(--accent);
    background-color: var(--tint);
    color: inherit;
  }
  .preview {
    background: var(--tint);
  }
  .preview b {
    flex: 1 1 180px;
  }
  .small-print {
    margin-top: 8px;
  }
`,$e=class extends P{constructor(){super(...arguments);this.previewing=!1;this.changes=0;this.unsaved=new Map;this.circles=new b(this,()=>this.household?.care?{type:"homesense/care/circles"}:void 0,{after:()=>[this.changes,this.guarding],fresh:()=>this.guarding?Tc:Ec});this.changed=()=>{this.chosen=this.circle?.id,this.changes+=1}}get circle(){let e=this.circles.answer?.residents??[],s=e.find(r=>r.role==="self"),n=s?.agreed?s:e.find(r=>r.agreed)??s??e[0];return e.find(r=>r.id===this.chosen)??n}get preview(){return this.previewing&&this.circle?.role==="self"&&this.circle.agreed}get shownTab(){let e=this.circle?Nn(this.circle,this.preview):[];return e.find(s=>s===this.tab)??e[0]}get guarding(){return!!this.circle?.guardian&&this.shownTab==="choices"}corner(){let[e,{circle:s}]=[tt(this.hass),this];if(!s||this.preview)return h;if(s.role!=="self")return l`<small>${s.name} · ${e.youAre[s.role??"guardian"]}</small>`;let n=()=>{this.previewing=!0,this.focusOn(".preview button")};return s.agreed?l`<button class="quiet" @click=${n}>${v("eye")}${e.preview.start}</button>`:h}body(e){let[s,n]=[tt(this.hass),fe(e,this.hass)];return e.care?l`<homesense-care-urgent
        .hass=${this.hass}
        .household=${e}
        .circles=${this.circles.answer?.residents??[]}
        @care-changed=${this.changed}
      ></homesense-care-urgent>
      ${n&&l`<p class="notice" role="status">${v(n.icon)}${n.text}</p>`} ${this.content()}
      <small class="small-print ruled">${s.notMedical}</small>`:l`<p class="notice">${v("warning")}${s.tooOld}</p>`}content(){let[e,{circle:s,shownTab:n}]=[tt(this.hass),this];if(!this.circles.answer)return this.pending(this.circles.failure);if(!s||!n)return l`<p class="soft">${e.nobody}</p>`;let r=Nn(s,this.preview).map(d=>q(e.tabs[d],d===n,()=>this.tab=d)),i=Na[n].map(d=>l`<div class="stack">${d.map(c=>this.section(c))}</div>`),a=s.role==="self"&&!s.agreed&&n!=="choices";return l`${this.preview?this.banner():this.whom(s)}
      <div class="tabs wrap" role="group" aria-label=${e.sections}>${r}</div>
      ${a?l`<p class="notice">${v("shield")}${e.off}</p>`:h}
      ${ct(s.id,l`<div class="columns" @care-changed=${this.changed}>${i}</div>`)}`}whom(e){let s=this.circles.answer?.residents??[];return s.length<2?h:l`<div class="whom wrap" role="group" aria-label=${tt(this.hass).whom}>
      ${s.map(n=>q(n.name,n===e,()=>this.chosen=n.id))}
    </div>`}banner(){let e=tt(this.hass).preview,s=()=>{this.previewing=!1,this.focusOn(".header button")};return l`<div class="preview panel wrap">
      ${v("eye")}<b id="preview">${e.banner}</b>
      <button aria-describedby="preview" @click=${s}>${e.end}</button>
    </div>`}section(e){return po`<${e} .hass=${this.hass} .household=${this.household} .circle=${this.circle}
      .preview=${this.preview} .changes=${this.changes} .unsaved=${this.unsaved}></${e}>`}};$e.kind={tag:"homesense-care-card",words:tt,size:14,minColumns:12},$e.styles=[j,Z,Oc],g([w()],$e.prototype,"chosen",2),g([w()],$e.prototype,"tab",2),g([w()],$e.prototype,"previewing",2),g([w()],$e.prototype,"changes",2)});var Wo,Pa=u(()=>{"use strict";V();Wo=E({picker:{name:"HomeSense first week",description:"What has been heard so far, and when the lamps can light. It hides itself once they have."},title:"Your first week",earliest:t=>`The lamps can light on ${t} at the earliest.`,notYet:"A few steps, and about three days of ordinary talk, light the lamps.",lit:"The lamps have lit, so this card shows only while you edit the dashboard.",steps:"Getting started",done:"Done",toDo:"To do",sentinel:{name:"Place a sentinel",help:"It is a room microphone. Put it where you talk most."},join:{name:"Join, and let your talk count if you wish",help:"Do this in the Me card, on your own login."},enrol:{name:"Teach it your voice",help:"Read eight lines aloud from the Me card."},others:{name:"Invite the others",help:"Only talk between two or more people who have agreed counts."},heard:"Heard so far",conversations:(t,o)=>`${t} of ${o} conversations`,days:(t,o)=>`Talk on ${t} of ${o} days`,counted:"Each day is counted after midnight.",listened:"Time listened to"},{el:{picker:{name:"\u03A0\u03C1\u03CE\u03C4\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 HomeSense",description:"\u03A4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03CC\u03C4\u03B5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD \u03BF\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2. \u039A\u03C1\u03CD\u03B2\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BB\u03B9\u03C2 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD."},title:"\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03C3\u03B1\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",earliest:t=>`\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD \u03C4\u03BF \u03BD\u03C9\u03C1\u03AF\u03C4\u03B5\u03C1\u03BF: ${t}.`,notYet:"\u039B\u03AF\u03B3\u03B1 \u03B2\u03AE\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2 \u03BA\u03B1\u03B8\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AE\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1\u03C2 \u03B1\u03BD\u03AC\u03B2\u03BF\u03C5\u03BD \u03C4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2.",lit:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03AC\u03BD\u03B1\u03C8\u03B1\u03BD, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B7 \u03BA\u03AC\u03C1\u03C4\u03B1 \u03C6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03CC\u03C3\u03BF \u03B5\u03C0\u03B5\u03BE\u03B5\u03C1\u03B3\u03AC\u03B6\u03B5\u03C3\u03C4\u03B5 \u03C4\u03BF\u03BD \u03C0\u03AF\u03BD\u03B1\u03BA\u03B1.",steps:"\u03A0\u03C1\u03CE\u03C4\u03B1 \u03B2\u03AE\u03BC\u03B1\u03C4\u03B1",done:"\u0388\u03B3\u03B9\u03BD\u03B5",toDo:"\u0395\u03BA\u03BA\u03C1\u03B5\u03BC\u03B5\u03AF",sentinel:{name:"\u03A4\u03BF\u03C0\u03BF\u03B8\u03B5\u03C4\u03AE\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC",help:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5. \u0392\u03AC\u03BB\u03C4\u03B5 \u03C4\u03BF\u03BD \u03B5\u03BA\u03B5\u03AF \u03C0\u03BF\u03C5 \u03BC\u03B9\u03BB\u03AC\u03C4\u03B5 \u03C0\u03B9\u03BF \u03C0\u03BF\u03BB\u03CD."},join:{name:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BA\u03B1\u03B9, \u03B1\u03BD \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5, \u03B1\u03C6\u03AE\u03C3\u03C4\u03B5 \u03C4\u03B9\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03C3\u03B1\u03C2 \u03BD\u03B1 \u03BC\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD",help:"\u03A3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB, \u03B1\u03C0\u03CC \u03C4\u03BF\u03BD \u03B4\u03B9\u03BA\u03CC \u03C3\u03B1\u03C2 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC."},enrol:{name:"\u039C\u03AC\u03B8\u03B5\u03C4\u03AD \u03C4\u03BF\u03C5 \u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2",help:"\u0394\u03B9\u03B1\u03B2\u03AC\u03C3\u03C4\u03B5 \u03B4\u03C5\u03BD\u03B1\u03C4\u03AC \u03BF\u03BA\u03C4\u03CE \u03B3\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB."},others:{name:"\u039A\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2",help:"\u039C\u03B5\u03C4\u03C1\u03AC \u03BC\u03CC\u03BD\u03BF \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03B5 \u03B4\u03CD\u03BF \u03AE \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF\u03C5\u03C2 \u03C0\u03BF\u03C5 \u03C3\u03C5\u03BC\u03C6\u03CE\u03BD\u03B7\u03C3\u03B1\u03BD."},heard:"\u03A4\u03B9 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1",conversations:(t,o)=>`${t} \u03B1\u03C0\u03CC ${o} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2`,days:(t,o)=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03B5 ${t} \u03B1\u03C0\u03CC ${o} \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2`,counted:"\u039A\u03AC\u03B8\u03B5 \u03B7\u03BC\u03AD\u03C1\u03B1 \u03BC\u03B5\u03C4\u03C1\u03B9\u03AD\u03C4\u03B1\u03B9 \u03BC\u03B5\u03C4\u03AC \u03C4\u03B1 \u03BC\u03B5\u03C3\u03AC\u03BD\u03C5\u03C7\u03C4\u03B1.",listened:"\u03A7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2"}})});var La,Hc,nt,Pn=u(()=>{"use strict";y();T();je();pe();C();R();D();Le();I();Y();Pa();La=30,Hc=$`
  .lead {
    margin-top: -10px;
    font-size: 1.1rem;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 20px 40px;
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    color: var(--accent);
    font-weight: 700;
  }
  .done .number {
    background: var(--accent);
    color: var(--on-accent);
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 6px;
    margin-top: 6px;
    text-align: center;
  }
  .days i {
    display: block;
    height: 36px;
    border-radius: 6px;
    background: linear-gradient(0deg, var(--accent) var(--heard, 0%), transparent 0), var(--hatch);
  }
  .days .ahead {
    border: 1px dashed var(--rule);
    background: none;
  }
`,nt=class extends P{constructor(){super(...arguments);this.preview=!1;this.connectedWhileHidden=!0;this.progress=new b(this,()=>({type:"homesense/progress"}),{after:()=>[this.household?.week,this.household?.rooms],fresh:e=>e?.lit?void 0:La});this.me=new b(this,()=>({type:"homesense/residents/get"}),{after:()=>this.progress.answer,fresh:()=>this.hidden?void 0:La})}updated(){let s=this.parentElement?.localName==="hui-card"&&!this.preview&&(!this.household||(this.progress.answer?.lit??!0));if(s===this.hidden)return;this.hidden=s;let n={value:!s};this.dispatchEvent(new CustomEvent("card-visibility-changed",{detail:n,bubbles:!0,composed:!0}))}body({week:e}){let[s,n,r]=[this.progress.answer,this.me.answer,Wo(this.hass)];if(!s)return this.pending(this.progress.failure);let i=[{...r.sentinel,done:s.sentinels>0,link:pt(this.hass)},{...r.join,done:!!n?.consents.reflection},{...r.enrol,done:!!n?.enrolled},{...r.others,done:s.residents>1}],a=s.sentinels&&s.residents>1?s.earliest:null,d=a&&z(a,this.hass,{weekday:"long",day:"numeric",month:"long"}),c=m=>Math.max(...Object.values(e.lamps).map(f=>f[m])),p=(m,f)=>l`<label
        >${f(c(m),e.needs[m])}<progress max=${e.needs[m]} value=${c(m)}></progress
      ></label>`;return l`<p class="lead">${s.lit?r.lit:d?r.earliest(d):r.notYet}</p>
      <div class="columns">
        <ol class="stack" role="list" aria-label=${r.steps}>
          ${i.map((m,f)=>l`<li class="row ${m.done?"done":""}">
                <span class="number" role="img" aria-label=${m.done?r.done:r.toDo}>
                  ${m.done?v("tick"):f+1}
                </span>
                <p><b>${m.name}</b><small>${m.help} ${m.done?h:m.link}</small></p>
              </li>`)}
        </ol>
        <section class="stack">
          <p><b>${r.heard}</b><small>${r.counted}</small></p>
          ${p("exchanges",r.conversations)} ${p("days",r.days)} ${this.days(s)}
        </section>
      </div>`}days({days:e}){let s=({day:n,coverage:r})=>l`<li>
        <i class=${r===null?"ahead":""} style=${F({"--heard":`${100*(r??0)}%`})}></i>
        <small>${z(n,this.hass,{weekday:"short"})}</small>
        ${r===null?h:l`<span class="unseen">${Mt(r,this.hass)}</span>`}
      </li>`;return l`<div>
      <p id="listened">${Wo(this.hass).listened}</p>
      <ul class="days" role="list" aria-labelledby="listened">
        ${e.map(s)}
      </ul>
    </div>`}};nt.kind={tag:"homesense-first-week-card",words:Wo,size:7,minColumns:9},nt.styles=[O,j,Hc],g([_({type:Boolean})],nt.prototype,"preview",2)});var Wa,ja=u(()=>{"use strict";y();Wa=$`
  .sentinels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 8px;
  }
  .sentinels .icon {
    width: 38px;
    height: 38px;
    padding: 8px;
    border-radius: 50%;
    background: var(--wash);
  }
  .sentinels li {
    gap: 12px;
    padding: 10px 12px;
  }
  [data-health="listening"] .icon {
    background: var(--accent);
    color: var(--on-accent);
  }
  .sentinels .warn .icon {
    background: var(--amber);
    color: #3a2600;
  }
  .warn small {
    color: inherit;
  }
  .filters {
    gap: 8px 24px;
    margin-top: -8px;
  }
  .room {
    gap: 4px;
  }
  .lane {
    display: grid;
    grid-template-columns: 6.2em 1fr;
    align-items: center;
    gap: 4px;
  }
  .lane div {
    position: relative;
    height: 18px;
    border-radius: 5px;
    box-shadow: inset 0 0 0 1px var(--wash);
  }
  .lane div > * {
    position: absolute;
    height: 100%;
    white-space: nowrap;
  }
  .axis {
    margin-bottom: -12px;
  }
  .axis div {
    box-shadow: none;
  }
  .axis small {
    padding-left: 4px;
    border-left: 1px solid var(--rule);
    font-size: 0.86rem;
  }
  .listened div {
    height: 6px;
    --sound: rgba(127, 127, 127, 0.6);
  }
  .heard {
    background: var(--wash);
  }
  .bar,
  .swatch {
    border-radius: 5px;
    background: var(--sound, var(--soft));
  }
  .swatch {
    width: 10px;
    height: 10px;
  }
  .kinds .chip[aria-pressed="true"] {
    background-color: var(--tint);
    color: inherit;
  }
  .kinds .chip[aria-pressed="false"] {
    color: var(--soft);
    text-decoration: line-through;
  }
  /* No green or amber: these are not lamps. */
  .cooking {
    --sound: #d1663f;
  }
  .water_use {
    --sound: #3a93cf;
  }
  .media {
    --sound: #8a6fd1;
  }
  .laughter {
    --sound: #d65c93;
  }
  .dog {
    --sound: #9c7d5c;
  }
  .alarm {
    --sound: var(--danger);
  }
`});function Lt(t,o){let e=[];return t.forEach((s,n)=>{if(!o(s))return;let r=e[e.length-1];r?.[1]===n-1?r[1]=n:e.push([n,n])}),e}var Ln=u(()=>{"use strict"});function qa(t,o){let e=(s,n)=>Wn(t,n)%Cc?h:l`<small style=${jo(t,[n,n])}>${Et(Wn(t,n),o)}</small>`;return l`<div class="lane axis" aria-hidden="true">
    <span></span>
    <div>${t.hours.map(e)}</div>
  </div>`}function Fa(t,o,e,s){let n=Xe(s),r=o.slice(0,t.hours_over),i=(a,d,c)=>{let p=Lt(r,c),m=p.map(([f,x])=>[f,x+1].map(S=>Et(Wn(t,S),s)).join("\u2013"));return l`<div class="lane ${a}" role="img" aria-label="${d}: ${m.join(", ")||n.none}">
      <small>${d}</small>
      <div>
        ${Lt(r,f=>f!==null).map(f=>l`<i class="heard" style=${jo(t,f)}></i>`)}
        ${Lt(r,f=>f===null).map(f=>l`<i class="gap" style=${jo(t,f)}></i>`)}
        ${p.map((f,x)=>l`<i class="bar" title=${m[x]} style=${jo(t,f)}></i>`)}
      </div>
    </div>`};return[i("listened",n.listened,a=>a!==null),e.filter(a=>r.some(d=>d?.includes(a))).map(a=>i(a,n.sound[a],d=>!!d?.includes(a)))]}var Ua,Cc,Wn,jo,za=u(()=>{"use strict";y();je();R();Ln();ho();Ua=["cooking","water_use","media","laughter","dog","alarm"],Cc=6,Wn=(t,o)=>Number(t.hours[o]?.slice(11,13)??0),jo=(t,[o,e])=>F({left:`${100*o/t.hours.length}%`,width:`${100*(e+1-o)/t.hours.length}%`})});function Dc({name:t,room:o,online:e},{problems:s,pause:n,rooms:r,ready:i,broker:a}){let d=p=>s.some(m=>m.kind===p&&m.subject===t),c=r.find(p=>p.id===o)?.mode??"off";return d("sentinel_clash")?"clash":!e||!a?"offline":d("sentinel_deaf")?"deaf":c==="off"?c:n.paused?"paused":i?c==="full"?"listening":c:"starting"}var Mc,Rc,Ba,Ae,jn=u(()=>{"use strict";y();T();pe();C();R();D();I();Y();K();ja();za();ho();Mc=10,Rc=300,Ba={listening:"microphone",safety_only:"shield",off:"muted",paused:"muted",starting:"clock"};Ae=class extends P{constructor(){super(...arguments);this.muted=[];this.sentinels=new b(this,()=>({type:"homesense/sentinels/list"}),{fresh:()=>Mc});this.house=new b(this,()=>({type:"homesense/house/day",day:this.day}),{after:()=>this.household?.rooms,fresh:()=>Rc})}updated(){this.house.failure?.code==="not_found"&&(this.day=void 0)}body(e){let[s,n,r]=[this.sentinels.answer?.sentinels,this.house.answer,Xe(this.hass)];if(!s)return this.pending(this.sentinels.failure);if(!s.length)return l`<p class="notice">
        ${v("microphone")}<span>${A(this.hass).noSentinel} ${pt(this.hass)}</span>
      </p>`;let i=d=>{let c=Dc(d,e);return l`<li class="notice ${Ba[c]?"":"warn"}" data-health=${c}>
        ${v(Ba[c]??"warning")}
        <p><b>${d.name}</b><small>${r.health[c]}</small></p>
      </li>`},a=e.problems.some(d=>d.kind==="falling_behind");return l`<ul class="sentinels" role="list" aria-label=${r.sentinels}>
        ${s.map(i)}
      </ul>
      ${a?l`<p class="notice warn">${v("clock")}${r.behind}</p>`:h}
      ${n?this.sounds(n,e):this.pending(this.house.failure)}`}sounds(e,{ready:s,models:n}){let r=Xe(this.hass),i=e.rooms.flatMap(({hours:k,...H})=>k?[{...H,hours:k}]:[]),a=e.rooms.filter(k=>!k.hours).map(k=>k.name),d=i.find(k=>k.id===this.room),c=d?[d]:i,p=Ua.filter(k=>c.some(H=>H.hours.some(He=>He?.includes(k)))),m=p.filter(k=>!this.muted.includes(k)),f=k=>()=>this.muted=this.muted.includes(k)?this.muted.filter(H=>H!==k):[...this.muted,k],x=l`<div class="wrap" role="group" aria-label=${r.rooms}>
      ${q(r.all,!d,()=>this.room=void 0)}
      ${i.map(k=>q(k.name,k===d,()=>this.room=k.id))}
    </div>`,S=l`<div class="wrap kinds" role="group" aria-label=${r.kinds}>
      ${p.map(k=>q(l`<i class="swatch ${k}"></i>${r.sound[k]}`,m.includes(k),f(k)))}
    </div>`;return l`<div class="header ruled">
        <h3>${r.day}</h3>
        ${this.days(e)}
      </div>
      <div class="header filters">${i.length>1?x:h} ${p.length?S:h}</div>
      ${c.length?qa(e,this.hass):h}
      ${c.map(k=>l`<section class="room stack">
            <h4>${k.name}</h4>
            ${Fa(e,k.hours,m,this.hass)}
          </section>`)}
      <div class="key" aria-hidden="true">
        <span><i class="gap"></i>${A(this.hass).unheard}</span>
      </div>
      <small>
        ${s&&!n.sounds?r.soundsOff:h}
        ${a.length?r.hidden(a.join(", ")):h} ${r.never}
      </small>`}days({day:e,first_day:s,last_day:n}){let r=Xe(this.hass),i=a=>s<=a&&a<=n?()=>this.day=a===n?void 0:a:void 0;return we(e===n?r.today:z(e,this.hass,{weekday:"short",day:"numeric",month:"short"}),{label:r.earlier,go:i(ce(e,-1))},{label:r.later,go:i(ce(e,1))})}};Ae.kind={tag:"homesense-house-card",words:Xe,size:12,minColumns:9},Ae.styles=[O,j,Wa],g([w()],Ae.prototype,"day",2),g([w()],Ae.prototype,"room",2),g([w()],Ae.prototype,"muted",2)});var Nc,Ic,Pc,vt,Va=u(()=>{"use strict";y();T();C();D();ae();Y();vo();Nc=300,Ic=["wait","everywhere","phone"],Pc=$`
  .text {
    flex: 3 1 260px;
  }
  .field:not(.text) {
    flex-basis: 170px;
  }
`,vt=class extends Q{constructor(){super(...arguments);this.sending=!1;this.send=W((e,s)=>{let n=e("text");if(!n||this.busy)return;[this.sending,this.result]=[!0,void 0];let r={type:"homesense/announce",residents:[this.person.id],text:n,if_unknown:e("fallback")};this.act(r,({results:[i]})=>{[this.sending,this.result]=[!1,i],i?.outcome!=="failed"&&e("text")===n&&s.reset()})})}firstUpdated(){this.renderRoot.querySelector("input")?.focus()}get busy(){return this.sending&&!this.failure}render(){let e=ue(this.hass).message;return l`<div class="panel stack">
      <form class="wrap" @submit=${this.send}>
        <label class="field text">
          ${e.to(this.person.name)}
          <input name="text" required maxlength=${Nc} autocomplete="off" enterkeyhint="send" />
        </label>
        <label class="field">
          ${e.ifUnknown}
          <select name="fallback">
            ${Ic.map(s=>l`<option value=${s}>${e.fallback[s]}</option>`)}
          </select>
        </label>
        <button class="primary" aria-disabled=${this.busy}>${e.send}</button>
      </form>
      <div aria-live="polite">${this.outcome()}</div>
      ${this.trouble()}
    </div>`}outcome(){let[e,{result:s}]=[ue(this.hass).message,this];if(!s)return l`<small>${this.busy?e.sending:e.cloud}</small>`;let{outcome:n,reason:r,phone:i}=s,a=n==="played"?{}:e[n],d=n==="played"?i?e.pushed:e.played:a[r??""]??a.other,c={played:"tick",waiting:"clock",failed:"warning"}[n];return d?l`<p class="row">${v(c)}${d}</p>`:h}};vt.styles=[O,Pc],g([_({attribute:!1})],vt.prototype,"person",2),g([w()],vt.prototype,"sending",2),g([w()],vt.prototype,"result",2)});var Lc,Wc,ze,Un=u(()=>{"use strict";y();T();zt();pe();C();R();D();ae();I();Ot();Y();bn();fo();Va();kn();_n();vo();N("homesense-intercom-message",vt);Lc=60,Wc=.75,ze=class extends P{constructor(){super(...arguments);this.me=new b(this,()=>({type:"homesense/residents/get"}));this.everyone=new b(this,()=>({type:"homesense/residents/list"}),{fresh:()=>Lc})}disconnectedCallback(){super.disconnectedCallback(),this.call?.hangUp(),this.call=void 0}willUpdate(e){super.willUpdate(e),this.household||this.call?.end("lost")}dial(e){Qt()||this.call?.over===!1||(this.call=new Jt(e,this.hass.connection,()=>{this.requestUpdate()}),this.focusOn(".call button"))}absent(){return[this.call&&l`<p role="alert">${xn(this.call,ue(this.hass))}</p>`,super.absent()]}body(e){let[s,{voice:n},r]=[ue(this.hass),e,fe(e,this.hass)];if(!n)return l`<p class="notice">${v("warning")}${s.tooOld}</p>`;if(this.call)return this.calling(this.call);let i=Qt(),a=d=>{this.act({type:"homesense/voice/settings",...d})};return l`${r&&l`<p class="notice" role="status">${v(r.icon)}${r.text}</p>`}
      ${i&&l`<p class="notice warn" id="why">${v("muted")}${s.hindrance[i]}</p>`}
      ${this.people(e)}
      <details class="ruled">
        <summary>${s.household}</summary>
        <div class="stack">
          ${Vt(s.quiet,n.quiet_hours,this.hass,d=>{a({quiet_hours:d})})}
          ${G(s.carry.name,s.carry.help,n.carry_questions,d=>{a({carry_questions:d})})}
          ${this.trouble()}
        </div>
      </details>`}people(e){let{answer:s,failure:n}=this.everyone;if(!s||!(this.me.answer??this.me.failure))return this.pending(n);let r=s.residents.filter(i=>i.id!==this.me.answer?.id);return r.length?l`<ul class="stack" role="list">
      ${De(r,i=>i.id,i=>this.person(i,e))}
    </ul>`:l`<p class="soft">${ue(this.hass).nobody}</p>`}person(e,s){let[n,r,i]=[ue(this.hass),this.writing===e.id,!!Qt()];return l`<li class="stack">
      <div class="person row">
        ${$n(e.name)}
        <span class="grow"><b>${e.name}</b><small>${this.place(e,s)}</small></span>
        <button
          aria-label=${n.message.to(e.name)}
          aria-expanded=${r}
          @click=${()=>this.writing=r?void 0:e.id}
        >
          ${v("message")}<span>${n.message.name}</span>
        </button>
        <button
          class="primary"
          data-calls=${e.id}
          aria-label=${n.callName(e.name)}
          aria-disabled=${i}
          aria-describedby=${i?"why":h}
          @click=${()=>{this.dial(e)}}
        >
          ${v("phone")}<span>${n.call}</span>
        </button>
      </div>
      ${r?l`<homesense-intercom-message .hass=${this.hass} .person=${e}></homesense-intercom-message>`:h}
    </li>`}place({id:e},{voice:s,rooms:n}){let[r,i]=[ue(this.hass).place,s?.residents.find(c=>c.id===e)];if(!i?.room)return i?r.unknown:h;let a=(n.find(c=>c.id===i.room)??this.hass.areas?.[i.room])?.name??i.room,d=i.age_minutes?r.ago(_e(i.age_minutes,"minute",this.hass)):r.now;return`${(i.confidence??0)<Wc?r.probably(a):a} \xB7 ${d}`}calling(e){return wo(e,ue(this.hass),()=>{[this.call,this.writing]=[void 0,void 0],this.focusOn(`[data-calls="${CSS.escape(e.person.id)}"]`)})}};ze.kind={tag:"homesense-intercom-card",words:ue,size:6,minColumns:9},ze.styles=[O,j,yo],g([w()],ze.prototype,"call",2),g([w()],ze.prototype,"writing",2)});var ls,Ga,Ya,Ns=u(()=>{"use strict";ls=["warmth","joy","withdrawal","tension"],Ga=["full","safety_only","off"],Ya=["reflection","share_room","intercom","care","ambience"]});function Uc({colour:t,progress:o}){switch(t){case"green":return ee`<circle class="halo" cx="50" cy="50" r="47"/><circle class="lit" cx="50" cy="50" r="41"/>
        ${Ka("m77 83.5 4.2 4.2 7.8-8.7")}`;case"amber":return ee`<g transform="rotate(45 50 50)">
          <rect class="halo" x="8" y="8" width="84" height="84" rx="23"/>
          <rect class="lit" x="14" y="14" width="72" height="72" rx="17"/>
        </g>${Ka("M83 76v7.5m0 6v.1")}`;case"grey":return ee`<circle class="unlit" cx="50" cy="50" r="46" pathLength="36"/>
        ${o?ee`<circle class="progress" cx="50" cy="50" r="46" pathLength="1"
                stroke-dasharray="${o} 1" transform="rotate(-90 50 50)"/>`:h}`}}function Qa(t,o){return l`<svg class="face" viewBox="0 0 100 100" aria-hidden="true">
    ${Uc(o)}
    <g class="glyph" transform="translate(28.4 28.4) scale(1.8)">${jc[t]}</g>
  </svg>`}function Ja(t,o){return l`<svg class="ring" viewBox="0 0 100 100" aria-hidden="true">
    <circle class=${t===null?"unlit":"track"} cx="50" cy="50" r="43" pathLength="24" />
    ${t?ee`<circle class="arc" cx="50" cy="50" r="43" pathLength="10" stroke-dasharray="${t} 10"
            transform="rotate(-90 50 50)"/>`:h}
    <text x="50" y="61">${o}</text>
  </svg>`}var jc,Ka,Za=u(()=>{"use strict";y();jc={warmth:ee`<path d="M12 20.5C6 16.2 3 12.8 3 9a4.7 4.7 0 0 1 9-1.9A4.7 4.7 0 0 1 21 9c0 3.8-3 7.2-9 11.5z"/>`,joy:ee`<circle cx="12" cy="12" r="4.2"/>
    <path d="M12 2v2.2M12 19.8V22M2 12h2.2M19.8 12H22M4.9 4.9l1.6 1.6M17.5 17.5l1.6 1.6M4.9 19.1l1.6-1.6M17.5 6.5l1.6-1.6"/>`,withdrawal:ee`<path fill="none" d="M4 20.5h16M6.5 20.5v-16a1 1 0 0 1 1-1h9a1 1 0 0 1 1 1v16"/>
    <circle cx="14" cy="12.5" r=".5"/>`,tension:ee`<path fill="none" d="m2.5 15.5 3.8-8 3.8 9 3.8-9 3.8 9 3.8-8"/>`},Ka=t=>ee`
  <circle class="badge" cx="83" cy="83" r="14"/><path class="mark" d=${t}/>`});var rt,Uo=u(()=>{"use strict";V();rt=E({picker:{name:"HomeSense lamps",description:"The household's week in four lamps: warmth, joy, withdrawal and tension."},title:"Our week",green:{warmth:{word:"Present",detail:"Care and kindness were heard"},joy:{word:"Present",detail:"Shared fun was heard"},withdrawal:{word:"Low",detail:"Green means little shutting out"},tension:{word:"Low",detail:"Green means little friction"}},amber:{warmth:{word:"Worth noticing",detail:"Few warm words were heard"},joy:{word:"Worth noticing",detail:"Little shared fun was heard"},withdrawal:{word:"Worth noticing",detail:"Some shutting out was heard"},tension:{word:"Worth noticing",detail:"Some friction was heard"}},grey:{exchanges:(t,o)=>`${t} of ${o} conversations so far`,exchangesThen:(t,o)=>`${t} of the ${o} conversations needed`,days:(t,o)=>`Talk on ${t} of the ${o} days needed`,cannotJudge:{word:"Cannot tell",detail:"Not yet readable in your language"},noneYet:{word:"None heard yet",detail:"There may be some it missed"},unknown:{word:"Not known",detail:""}},hint:"Tap a lamp to see why",noConnection:"It takes two lit lamps",why:{about:{warmth:"Affection, care, reassurance and thanks. Routine politeness does not count.",joy:"Laughing, playing, teasing and celebrating together.",withdrawal:"Someone reaches out, and the talk is closed down. Silence does not count.",tension:"Criticism, irritation or sarcasm between those present. Calm disagreement does not count."},welcome:(t,o)=>`This week is at ${t}. The lamp is green from ${o} up.`,unwelcome:(t,o)=>`This week is at ${t}. The lamp is green below ${o}.`,higher:t=>`That is more than our usual ${t}.`,usual:t=>`That is about our usual ${t}.`,lower:t=>`That is less than our usual ${t}.`,noUsual:"After three lit weeks it is also compared with our usual.",needs:(t,o)=>`Grey is not green: a lamp needs ${t} conversations on ${o} different days.`,noneYet:"It stays grey until this has been heard once. Until then, having none and missing it look the same.",cannotJudge:"There was enough talk, but this could not be judged in it.",machine:"A machine read the words, and it can misread them.",thisWeek:"This week",ourUsual:"Our usual"}},{el:{picker:{name:"\u039B\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 HomeSense",description:"\u0397 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD \u03C3\u03B5 \u03C4\u03AD\u03C3\u03C3\u03B5\u03C1\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2: \u03B6\u03B5\u03C3\u03C4\u03B1\u03C3\u03B9\u03AC, \u03C7\u03B1\u03C1\u03AC, \u03B1\u03C0\u03CC\u03C3\u03C5\u03C1\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03AD\u03BD\u03C4\u03B1\u03C3\u03B7."},title:"\u0397 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03BC\u03B1\u03C2",green:{warmth:{word:"\u03A5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03BA\u03B1\u03B9 \u03BA\u03B1\u03BB\u03BF\u03C3\u03CD\u03BD\u03B7"},joy:{word:"\u03A5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BA\u03BF\u03B9\u03BD\u03CC \u03BA\u03AD\u03C6\u03B9"},withdrawal:{word:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03AE",detail:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BB\u03AF\u03B3\u03B7 \u03B1\u03C0\u03CC\u03C3\u03C4\u03B1\u03C3\u03B7"},tension:{word:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03AE",detail:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BB\u03AF\u03B3\u03B5\u03C2 \u03C4\u03C1\u03B9\u03B2\u03AD\u03C2"}},amber:{warmth:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BB\u03AF\u03B3\u03B1 \u03B6\u03B5\u03C3\u03C4\u03AC \u03BB\u03CC\u03B3\u03B9\u03B1"},joy:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BB\u03AF\u03B3\u03BF \u03BA\u03BF\u03B9\u03BD\u03CC \u03BA\u03AD\u03C6\u03B9"},withdrawal:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u039A\u03AC\u03C0\u03BF\u03B9\u03B5\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BA\u03CC\u03C0\u03B7\u03BA\u03B1\u03BD"},tension:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BA\u03AC\u03C0\u03BF\u03B9\u03B5\u03C2 \u03C4\u03C1\u03B9\u03B2\u03AD\u03C2"}},grey:{exchanges:(t,o)=>`${t} \u03B1\u03C0\u03CC ${o} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1`,exchangesThen:(t,o)=>`${t} \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 ${o} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9`,days:(t,o)=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03B5 ${t} \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 ${o} \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9`,cannotJudge:{word:"\u0394\u03B5\u03BD \u03BA\u03C1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9",detail:"\u0394\u03B5\u03BD \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C3\u03C4\u03B7 \u03B3\u03BB\u03CE\u03C3\u03C3\u03B1 \u03C3\u03B1\u03C2"},noneYet:{word:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03BA\u03CC\u03BC\u03B7",detail:"\u038A\u03C3\u03C9\u03C2 \u03BA\u03AC\u03C4\u03B9 \u03C4\u03BF\u03C5 \u03BE\u03AD\u03C6\u03C5\u03B3\u03B5"},unknown:{word:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",detail:""}},hint:"\u03A0\u03B1\u03C4\u03AE\u03C3\u03C4\u03B5 \u03BC\u03B9\u03B1 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03B4\u03B5\u03AF\u03C4\u03B5 \u03B3\u03B9\u03B1\u03C4\u03AF",noConnection:"\u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B4\u03CD\u03BF \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2",why:{about:{warmth:"\u03A3\u03C4\u03BF\u03C1\u03B3\u03AE, \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1, \u03BA\u03B1\u03B8\u03B7\u03C3\u03CD\u03C7\u03B1\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B5\u03C5\u03B3\u03BD\u03C9\u03BC\u03BF\u03C3\u03CD\u03BD\u03B7. \u0397 \u03C4\u03C5\u03C0\u03B9\u03BA\u03AE \u03B5\u03C5\u03B3\u03AD\u03BD\u03B5\u03B9\u03B1 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",joy:"\u0393\u03AD\u03BB\u03B9\u03BF, \u03C0\u03B1\u03B9\u03C7\u03BD\u03AF\u03B4\u03B9, \u03C0\u03B5\u03B9\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03B3\u03B9\u03BF\u03C1\u03C4\u03AE, \u03CC\u03BB\u03BF\u03B9 \u03BC\u03B1\u03B6\u03AF.",withdrawal:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C0\u03BB\u03B7\u03C3\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BA\u03CC\u03B2\u03B5\u03C4\u03B1\u03B9. \u0397 \u03C3\u03B9\u03C9\u03C0\u03AE \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",tension:"\u0395\u03C0\u03AF\u03BA\u03C1\u03B9\u03C3\u03B7, \u03B5\u03BA\u03BD\u03B5\u03C5\u03C1\u03B9\u03C3\u03BC\u03CC\u03C2 \u03AE \u03B5\u03B9\u03C1\u03C9\u03BD\u03B5\u03AF\u03B1 \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03C4\u03BF\u03C5\u03C2 \u03C0\u03B1\u03C1\u03CC\u03BD\u03C4\u03B5\u03C2. \u0397 \u03AE\u03C1\u03B5\u03BC\u03B7 \u03B4\u03B9\u03B1\u03C6\u03C9\u03BD\u03AF\u03B1 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC."},welcome:(t,o)=>`\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF ${t}. \u0397 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C0\u03C1\u03B1\u03C3\u03B9\u03BD\u03AF\u03B6\u03B5\u03B9 \u03B1\u03C0\u03CC ${o} \u03BA\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C9.`,unwelcome:(t,o)=>`\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF ${t}. \u0397 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C0\u03C1\u03B1\u03C3\u03B9\u03BD\u03AF\u03B6\u03B5\u03B9 \u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC ${o}.`,higher:t=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${t}.`,usual:t=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${t}.`,lower:t=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${t}.`,noUsual:"\u039C\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C3\u03C5\u03B3\u03BA\u03C1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03BC\u03B5 \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2.",needs:(t,o)=>`\u03A4\u03BF \u03B3\u03BA\u03C1\u03B9 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF: \u03BC\u03B9\u03B1 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 ${t} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B5 ${o} \u03B4\u03B9\u03B1\u03C6\u03BF\u03C1\u03B5\u03C4\u03B9\u03BA\u03AD\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2.`,noneYet:"\u039C\u03AD\u03BD\u03B5\u03B9 \u03B3\u03BA\u03C1\u03B9 \u03CE\u03C3\u03C0\u03BF\u03C5 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03BC\u03AF\u03B1 \u03C6\u03BF\u03C1\u03AC. \u03A9\u03C2 \u03C4\u03CC\u03C4\u03B5, \u03C4\u03BF \u03BD\u03B1 \u03BC\u03B7\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03C4\u03BF \u03BD\u03B1 \u03BE\u03B5\u03C6\u03B5\u03CD\u03B3\u03B5\u03B9 \u03BC\u03BF\u03B9\u03AC\u03B6\u03BF\u03C5\u03BD \u03AF\u03B4\u03B9\u03B1.",cannotJudge:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03C1\u03BA\u03B5\u03C4\u03AE \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1, \u03B1\u03BB\u03BB\u03AC \u03B1\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03BC\u03C0\u03CC\u03C1\u03B5\u03C3\u03B5 \u03BD\u03B1 \u03BA\u03C1\u03B9\u03B8\u03B5\u03AF.",machine:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C4\u03B1 \u03B4\u03B9\u03AC\u03B2\u03B1\u03C3\u03B5 \u03BC\u03B9\u03B1 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE, \u03BA\u03B1\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BB\u03AC\u03B8\u03BF\u03C2.",thisWeek:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",ourUsual:"\u03A4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2"}}})});function Xa(t,o,e){let{grey:s}=rt(e);if(!o)return{colour:"grey",...s.unknown};let n=o.lamps[t];if(n.state!=="grey")return{colour:n.state,...rt(e)[n.state][t]};let{exchanges:r,days:i}=o.needs,a={colour:"grey",word:A(e).tooLittle,progress:Math.min(n.exchanges/r,n.days/i)};switch(n.reason){case"too_few_exchanges":return{...a,detail:s[o.past?"exchangesThen":"exchanges"](n.exchanges,r)};case"too_few_days":return{...a,detail:s.days(n.days,i)};case"cannot_judge":return{colour:"grey",...s.cannotJudge};case"none_heard_yet":return{colour:"grey",...s.noneYet};default:return{colour:"grey",...s.unknown}}}var el=u(()=>{"use strict";K();Uo()});var tl,sl=u(()=>{"use strict";y();tl=$`
  .status {
    display: contents;
  }
  .status p {
    justify-content: center;
    font-size: 1rem;
    font-weight: 500;
  }
  .status [data-status="paused"] {
    background: var(--ink);
    color: var(--paper);
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: space-evenly;
    gap: 4px;
    margin: -8px -8px 0;
    touch-action: pan-y pinch-zoom;
    user-select: none;
    font-size: 18px;
    font-size: clamp(13px, 5.2cqi, 24px);
  }
  @container (min-width: 620px) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      font-size: clamp(17px, 2.5cqi, 32px);
    }
  }
  .lamp {
    display: flex;
    flex-direction: column;
    justify-content: flex-start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 14px 4px 10px;
    border: 0;
    font-weight: 400;
    line-height: 1.25;
  }
  .lamp[aria-expanded="true"] {
    background: var(--wash);
  }
  .face {
    width: 6em;
    max-width: 86%;
    margin-bottom: 0.55em;
    overflow: visible;
  }
  .name {
    font-size: 1.15em;
    font-weight: 700;
  }
  .word {
    font-weight: 500;
  }
  .detail {
    max-width: 12em;
    margin-top: 0.3em;
    color: var(--soft);
    font-size: max(12px, 0.72em);
    text-wrap: balance;
  }
  [data-state="green"] {
    --lamp: var(--green);
    --edge: var(--green);
    --on: var(--on-green);
  }
  [data-state="amber"] {
    --lamp: var(--amber);
    --edge: var(--amber-edge);
    --on: #3a2600;
  }
  [data-state="grey"] {
    --on: var(--soft);
  }
  .lit {
    fill: var(--lamp);
    filter: drop-shadow(0 0 7px color-mix(in srgb, var(--lamp) var(--glow), transparent));
  }
  .halo,
  .unlit,
  .progress,
  .mark {
    fill: none;
    stroke-width: 3;
  }
  .halo {
    stroke: var(--edge);
  }
  .unlit {
    stroke: var(--on, var(--soft));
    stroke-dasharray: 0 1;
    opacity: 0.7;
  }
  .progress {
    stroke: var(--on);
    stroke-width: 5;
  }
  .glyph {
    fill: var(--on);
    stroke: var(--on);
    stroke-width: 1.9;
  }
  [data-state="grey"] .glyph {
    fill: none;
    stroke-width: 1.5;
  }
  .badge {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 3;
  }
  .mark {
    stroke: var(--paper);
    stroke-width: 3.4;
  }
  .ring {
    flex: none;
    width: 64px;
    fill: none;
    stroke-width: 10;
  }
  .ring .unlit {
    stroke-width: 5;
  }
  .track {
    stroke: var(--rule);
  }
  .arc {
    stroke: var(--accent);
  }
  .ring text {
    fill: var(--ink);
    font-size: 32px;
    font-weight: 700;
    text-anchor: middle;
  }
  .footer {
    flex-wrap: wrap;
    gap: 8px 14px;
  }
  .footer b {
    font-size: 1.15rem;
  }
  .hint {
    flex-basis: 100%;
    text-align: center;
  }
  @container (min-width: 620px) {
    .hint {
      flex-basis: auto;
    }
  }
`});function Fc(t,{baseline:o,trend:e},s,n){let r=rt(n).why,i=Math.max(qc,t,o??0),a=m=>`${100*m/i}%`,[d,c]=s?["amber","green"]:["green","amber"],p={"--line":a(ol),"--below":`var(--${d})`,"--above":`var(--${c})`};return l`<div class="scale" style=${F(p)}>
      ${o===null?h:l`<i class="usual" style=${F({left:a(o)})}></i>`}
      <i class="now" style=${F({left:a(t)})}></i>
    </div>
    <div class="key" aria-hidden="true">
      <span><i class="now"></i>${r.thisWeek}</span>
      ${o===null?h:l`<span><i class="usual"></i>${r.ourUsual}</span>`}
    </div>
    <p>
      ${r[s?"welcome":"unwelcome"](B(t,n,2),B(ol,n,2))}
      ${e&&o!==null?r[e](B(o,n,2)):r.noUsual}
    </p>
    <small>${r.machine}</small>`}function rl(t,o,e){let s=rt(e).why,n=o.lamps[t],r={none_heard_yet:s.noneYet,cannot_judge:s.cannotJudge};return l`<section class="why panel stack" aria-labelledby="why">
    <p><b id="why">${A(e).dimension[t]}</b><small>${s.about[t]}</small></p>
    ${n.value===null?l`<p>${r[n.reason??""]??s.needs(o.needs.exchanges,o.needs.days)}</p>`:Fc(n.value,n,t==="warmth"||t==="joy",e)}
  </section>`}var ol,qc,nl,il=u(()=>{"use strict";y();je();Le();K();Uo();ol=.15,qc=.6,nl=$`
  .why {
    gap: 8px;
    padding: 16px;
  }
  .scale {
    position: relative;
    max-width: 480px;
    height: 10px;
    margin: 10px 8px 6px;
    border-radius: 5px;
    background: linear-gradient(90deg, var(--below) var(--line), var(--above) 0);
  }
  .scale i {
    position: absolute;
    top: 50%;
    transform: translate(-50%, -50%);
  }
  i.now {
    width: 20px;
    height: 20px;
    border: 3px solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
  }
  i.usual {
    width: 3px;
    height: 28px;
    border-radius: 2px;
    background: var(--soft);
  }
  .key i.now {
    width: 12px;
    height: 12px;
    border: 0;
  }
  .key i.usual {
    height: 14px;
  }
`});var zc,Bc,Be,qn=u(()=>{"use strict";y();T();pe();C();R();Ns();D();Le();I();Ot();Y();K();Za();el();sl();il();Uo();zc=48,Bc=12e4,Be=class extends P{constructor(){super(...arguments);this.back=0;this.touchedAt=0;this.swiped=!1;this.trends=new b(this,()=>({type:"homesense/trends/household"}),{after:()=>this.household?.week});this.touch=e=>{this.touchedAt=e.clientX};this.release=e=>{let s=e.clientX-this.touchedAt;this.swiped=Math.abs(s)>=zc,this.swiped&&this.turn(Math.sign(s))?.()}}get weeks(){if(!this.household)return[];let{week:e}=this.household,s=this.trends.answer?.weeks.filter(n=>n.last_day<e.last_day)??[];return[e,...s.reverse().map(n=>({...n,needs:e.needs,past:!0}))]}get week(){return this.weeks[this.back]??this.weeks[0]}turn(e){return this.weeks[this.back+e]&&(()=>{this.back+=e,window.clearTimeout(this.returning),this.returning=window.setTimeout(()=>this.back=0,Bc)})}updated(e){e.has("explained")&&this.renderRoot.querySelector(".why")?.scrollIntoView({block:"nearest"})}corner(e){let{earlierWeek:s,laterWeek:n}=A(this.hass),r=Qe(this.week??e.week,this.hass);return we(r,{label:s,go:this.turn(1)},{label:n,go:this.turn(-1)})}absent(){return this.body()}body(){let{week:e}=this,s=fe(this.household,this.hass);return l`<div class="status" role="status">
        ${s&&l`<p class="notice" data-status=${s.kind}>${v(s.icon)}${s.text}</p>`}
      </div>
      <ul role="list" @pointerdown=${this.touch} @pointerup=${this.release}>
        ${ls.map(n=>this.lamp(n))}
      </ul>
      ${e&&this.explained?rl(this.explained,e,this.hass):h} ${e&&this.footer(e)}`}lamp(e){let s=A(this.hass),n=Xa(e,this.week,this.hass),r=s.dimension[e],i=[`${r}: ${n.word}`,n.detail,s.colour[n.colour]].filter(Boolean),a=d=>{(!this.swiped||!d.detail)&&(this.explained=this.explained===e?void 0:e)};return l`<li>
      <button
        class="lamp"
        aria-label=${i.join(". ")}
        aria-expanded=${this.explained===e}
        data-lamp=${e}
        data-state=${n.colour}
        @click=${a}
      >
        ${Qa(e,n)}
        <span class="name">${r}</span>
        <span class="word">${n.word}</span>
        <span class="detail">${n.detail}</span>
      </button>
    </li>`}footer({connection:e,coverage:s}){let[n,r]=[A(this.hass),rt(this.hass)],i=e===null?"":B(e,this.hass),a=s?ao(s,this.hass):"";return l`<div class="footer row ruled">
      ${Ja(e,i)}
      <p class="grow">
        <b>${n.connection}${i&&`: ${n.outOfTen(i)}`}</b>
        <small>${i?a:r.noConnection}</small>
      </p>
      <small class="hint">${r.hint}</small>
    </div>`}};Be.kind={tag:"homesense-lamps-card",words:rt,size:12,minColumns:9},Be.styles=[O,j,tl,nl],g([w()],Be.prototype,"back",2),g([w()],Be.prototype,"explained",2)});var U,Te=u(()=>{"use strict";y();T();ae();Y();mo();U=class extends Q{constructor(){super(...arguments);this.changed=()=>{this.dispatchEvent(new Event("resident-changed",{bubbles:!0}))}}get words(){return et(this.hass)}section(e,s,n){return l`<section class="stack ruled" aria-labelledby="title">
      <div>
        <h3 id="title">${e}</h3>
        ${s?l`<small>${s}</small>`:h}
      </div>
      ${n} ${this.trouble()}
    </section>`}};U.styles=O,g([_({attribute:!1})],U.prototype,"resident",2)});var al,Vc,Is,ll=u(()=>{"use strict";y();T();R();D();I();Te();al=5,Vc=30,Is=class extends U{constructor(){super(...arguments);this.shown=al;this.log=new b(this,()=>this.household?.voice?{type:"homesense/voice/calls",resident_id:this.resident.id}:void 0,{fresh:()=>Vc})}render(){let[e,s,{name:n,has_login:r,consents:i}]=[this.words.calls,this.log.answer?.calls,this.resident];if(!this.household?.voice||!(i.intercom||s?.length))return h;let a=r?e.title:e.titleFor(n);if(!s)return this.section(a,"",this.pending(this.log.failure));if(!s.length)return this.section(a,e.none,h);let d=l`<div><button @click=${()=>this.shown+=4*al}>${this.words.more}</button></div>`;return this.section(a,"",[l`<ul class="stack" role="list">
        ${s.slice(0,this.shown).map(c=>this.call(c))}
      </ul>`,s.length>this.shown?d:h])}call({name:e,browser:s,dropped_in:n,start:r,opened:i,end:a}){let d=this.words.calls,c=i?n?d.droppedIn:d.answered:a?d.missed:d.ringing,p=i&&a&&Bt((Date.parse(a)-Date.parse(i))/1e3);return l`<li class="row">
      ${v(i?"phone":"dash")}
      <span class="grow">
        <b>${e??d.someone}</b> ${s?d.browser:h}
        <small>${[L(r,this.hass),c,p].filter(Boolean).join(" \xB7 ")}</small>
      </span>
    </li>`}};g([w()],Is.prototype,"shown",2)});var Gc,dl,Ps,cl=u(()=>{"use strict";y();T();_s();C();R();Ns();D();I();Te();Gc=[0,1,7,30,90,365,3650],dl=365,Ps=class extends U{constructor(){super(...arguments);this.ollama=new b(this,()=>this.resident.has_login?{type:"homesense/ollama/get"}:void 0)}choose(e){let s=this.resident.awaiting_agreement;this.shorter=void 0,this.act({type:"homesense/residents/update",resident_id:this.resident.id,keep_words_days:s?.keep_words_days??void 0,...e,consents:{...Object.fromEntries(s?.consents.map(n=>[n,!0])??[]),...e.consents}},this.changed)}render(){let[e,{name:s,has_login:n,consents:r}]=[this.words.choices,this.resident],i=a=>G(e.consent[a].name,e.consent[a].help,r[a],d=>{this.choose({consents:{[a]:d}})});return this.section(n?e.title:e.titleFor(s),n?"":e.guardian,[this.waiting(),Ya.map(i),this.languageModel(),this.keeping(),l`<details>
        <summary>${e.changeName}</summary>
        <form
          class="wrap"
          @submit=${W(a=>{this.choose({name:a("name")})})}
        >
          ${Ht(e.name,s)}<button>${e.rename}</button>
        </form>
      </details>`])}waiting(){let[e,{name:s,enrolled:n,awaiting_agreement:r}]=[this.words.choices,this.resident];if(!r)return h;let i=r.consents.map(d=>e.consent[d].name);r.keep_words_days&&i.push(`${e.keep} ${this.time(r.keep_words_days)}`);let a=()=>{this.act({type:"homesense/residents/update",resident_id:this.resident.id},this.changed)};return l`<div class="notice warn" role="status">
      ${v("microphone")}
      <p class="grow">
        ${e.waiting(s,this.household?.settings.name??"",L(r.until,this.hass))}
        <b>${i.join(", ")}</b>. ${n?h:e.enrolFirst}
      </p>
      <button @click=${a}>${this.words.cancel}</button>
    </div>`}languageModel(){let[e,s]=[this.words.choices,this.ollama.answer];if(!s?.url)return h;let{url:n,model:r,agreed:i}=s;return G(e.ollama,e.ollamaHelp(r??"",n),i,a=>{this.act({type:"homesense/ollama/agree",agree:a,url:n},this.ollama.refresh)})}time(e){return e?e%dl?_e(e,"day",this.hass):_e(e/dl,"year",this.hass):this.words.choices.never}keeping(){let[e,{keep_words_days:s,held:n},{shorter:r}]=[this.words.choices,this.resident,this],i=d=>{let c=Number(d.target.value);c<s&&n?.with_words!==0?this.shorter=c:this.choose({keep_words_days:c})},a=d=>l`<option value=${d} .selected=${Ie(d===(r??s))}>${this.time(d)}</option>`;return l`<div class="row">
        <span class="grow"><b id="keep">${e.keep}</b><small>${e.keepHelp}</small></span>
        <select aria-labelledby="keep" @change=${i}>
          ${[...new Set([...Gc,s])].sort((d,c)=>d-c).map(a)}
        </select>
      </div>
      ${r===void 0?h:l`<div class="panel warn stack" role="alert">
              ${e.shorten}
              <div class="wrap">
                <button
                  class="danger"
                  @click=${()=>{this.choose({keep_words_days:r})}}
                >
                  ${e.erase}
                </button>
                <button @click=${()=>this.shorter=void 0}>${this.words.cancel}</button>
              </div>
            </div>`}`}};g([w()],Ps.prototype,"shorter",2)});var Ls,hl=u(()=>{"use strict";y();T();Te();Ls=class extends U{constructor(){super(...arguments);this.asking=!1}render(){let[e,{id:s,name:n,has_login:r}]=[this.words.forget,this.resident],i=p=>()=>{this.asking=p,this.focusOn("button")},a=()=>{this.act({type:"homesense/residents/forget",resident_id:s},this.changed)},d=l`<div class="panel warn stack" role="alertdialog" aria-labelledby="warning">
      <p id="warning">${e.warning(n)}</p>
      <div class="wrap">
        <button @click=${i(!1)}>${this.words.cancel}</button>
        <button class="danger" @click=${a}>${e.confirm}</button>
      </div>
    </div>`,c=l`<div>
      <button class="danger" @click=${i(!0)}>${r?e.me:e.them(n)}</button>
    </div>`;return l`<div class="stack ruled">${this.asking?d:c} ${this.trouble()}</div>`}};g([w()],Ls.prototype,"asking",2)});function qo(t,o,e){let s=URL.createObjectURL(new Blob([e],{type:o})),n=Object.assign(document.createElement("a"),{href:s,download:t});document.body.append(n),n.click(),n.remove(),window.setTimeout(()=>{URL.revokeObjectURL(s)},6e4)}function ml(t,o){o.querySelector("iframe")?.remove();let e=document.createElement("iframe");e.setAttribute("sandbox","allow-modals allow-same-origin"),e.style.cssText="position: fixed; visibility: hidden; width: 0; height: 0; border: 0",e.addEventListener("load",()=>e.contentWindow?.print()),e.srcdoc=t,o.append(e)}var Fn=u(()=>{"use strict"});var pl,Yc,bt,ul=u(()=>{"use strict";y();T();R();Fn();D();Le();Y();Te();pl=5,Yc=$`
  .count {
    flex: 1;
    align-self: stretch;
  }
  .count b {
    font-size: 1.6rem;
  }
  li.stack {
    gap: 2px;
  }
`,bt=class extends U{constructor(){super(...arguments);this.exchanges=[];this.more=!1;this.counts=[]}load(e){let s=e[e.length-1]?.start;this.act({type:"homesense/residents/exchanges",limit:pl,before:s},({exchanges:n})=>{this.exchanges=[...e,...n],this.more=n.length===pl})}render(){let[e,{held:s}]=[this.words.held,this.resident];if(!s)return h;let n=(d,c)=>l`<p class="count panel"><b>${B(d,this.hass)}</b><small>${c}</small></p>`,r=d=>{d.target.open?this.load([]):this.exchanges=[]},i=()=>{this.act({type:"homesense/residents/export"},d=>{let c=JSON.stringify(d,(p,m)=>p==="homesense_private"?void 0:m,1);qo("homesense-export.json","application/json",c)})},a=l`<details @toggle=${r}>
      <summary>${e.read}</summary>
      <div class="stack">
        <ul class="stack" role="list">
          ${this.exchanges.map(d=>this.exchange(d))}
        </ul>
        ${this.more?l`<div>
                <button
                  @click=${()=>{this.load(this.exchanges)}}
                >
                  ${this.words.more}
                </button>
              </div>`:h}
      </div>
    </details>`;return this.section(e.title,"",[l`<div class="row">
        ${n(s.exchanges,e.conversations)} ${n(s.with_words,e.withWords)}
      </div>`,s.exchanges?a:h,this.rest(),l`<div><button @click=${i}>${v("save")}${e.export}</button></div>`])}rest(){let e=this.words.held,s=r=>{let i={...r,...r.reminders,...r.memory_aid,...r.companion,...r.ambience};this.counts=Object.entries(e.kinds).flatMap(([a,d])=>{let c=i[a];return Array.isArray(c)?[[d,c.length]]:[]})};return l`<details @toggle=${r=>{r.target.open&&this.act({type:"homesense/residents/export"},s)}}>
      <summary>${e.rest}</summary>
      <ul role="list">
        ${this.counts.map(([r,i])=>l`<li class="row"><span class="grow">${r}</span><b>${B(i,this.hass)}</b></li>`)}
      </ul>
      <small>${e.alsoHeld}</small>
    </details>`}exchange({start:e,participants:s,turns:n}){let[r,i]=[this.words.held,n.filter(a=>a.text)];return l`<li class="panel stack">
      <small>${L(e,this.hass)} · ${s.join(", ")}</small>
      ${i.map(a=>l`<p><b>${a.speaker??r.unnamed}:</b> ${a.text}</p>`)}
      ${i.length?h:r.noWords}
    </li>`}};bt.styles=[O,Yc],g([w()],bt.prototype,"exchanges",2),g([w()],bt.prototype,"more",2),g([w()],bt.prototype,"counts",2)});var Ws,gl=u(()=>{"use strict";y();T();C();R();D();I();Te();Ws=class extends U{constructor(){super(...arguments);this.everyone=new b(this,()=>({type:"homesense/residents/list"}))}render(){let e=this.words.join,s=this.everyone.answer?.residents.filter(a=>!a.has_login)??[],n=W(a=>{this.act({type:"homesense/residents/join",name:a("name")},this.changed)}),r=a=>()=>{this.act({type:"homesense/residents/link_login",resident_id:a},({until:d})=>{this.until=d})},i=l`<div class="stack ruled">
      <h3>${e.known}</h3>
      <div class="wrap">
        ${s.map(a=>l`<button @click=${r(a.id)}>${e.iAm(a.name)}</button>`)}
      </div>
      ${this.until&&l`<p class="notice" role="status">
          ${v("microphone")}${e.say(this.household?.settings.name??"",L(this.until,this.hass))}
        </p>`}
    </div>`;return l`<div class="stack">
      <h3>${e.intro}</h3>
      <ul class="stack panel" role="list">
        ${e.promises.map(a=>l`<li class="row">${v("tick")}${a}</li>`)}
      </ul>
      <form class="wrap" @submit=${n}>
        ${Ht(e.name,this.hass.user?.name.split(" ")[0])}<button class="primary">${e.join}</button>
      </form>
      <small>${e.tablet}</small>
      ${s.length?i:h} ${this.trouble()}
    </div>`}};g([w()],Ws.prototype,"until",2)});var Kc,fl,Qc,Jc,Wt,wl=u(()=>{"use strict";y();T();C();R();I();Y();Te();Kc=["warm_moment","reconciliation","worry","complaint","rebuff","quarrel"],fl=4,Qc=60,Jc=$`
  ul.stack,
  li.stack {
    gap: 8px;
  }
  .chip {
    padding: 2px 11px;
  }
  .wrap {
    gap: 6px;
  }
`,Wt=class extends U{constructor(){super(...arguments);this.shown=fl;this.incidents=new b(this,()=>({type:"homesense/incidents/list"}),{fresh:()=>Qc})}render(){let[e,s]=[this.words.moments,this.incidents.answer?.incidents];if(!s)return this.section(e.title,"",this.pending(this.incidents.failure));if(!s.length)return this.section(e.title,e.none,h);let n=l`<div><button @click=${()=>this.shown+=2*fl}>${this.words.more}</button></div>`;return this.section(e.title,e.help,[l`<ul class="stack" role="list">
        ${s.slice(0,this.shown).map((r,i)=>this.moment(r,i))}
      </ul>`,s.length>this.shown?n:h])}moment({id:e,start:s,people:n,read_as:r,kind:i,verdict:a},d){let c=this.words.moments,p=n.filter(S=>S!==this.resident.name),m=(S,k)=>()=>{this.act({type:"homesense/incidents/answer",incident_id:e,verdict:S,kind:k},this.incidents.refresh)},f=this.relabelling===e,x=l`<div class="wrap" role="group" aria-label=${c.relabel}>
      ${Kc.filter(S=>S!==r).map(S=>q(c.kind[S],S===i,m("relabel",S)))}
    </div>`;return l`<li class="panel stack">
      <p id="moment-${d}">
        <b
          >${i&&i!==r?l`<s class="soft">${c.kind[r]}</s> ${c.kind[i]}`:c.kind[r]}</b
        >
        ${p.length?c.with(p.join(", ")):h}
        <small>${L(s,this.hass)}${i?h:`. ${c.uncounted}`}</small>
      </p>
      <div class="wrap" role="group" aria-labelledby="moment-${d}">
        ${q(c.confirm,a==="confirm",m("confirm"))}
        ${q(c.reject,a==="reject",m("reject"))}
        <button
          class="chip ${a==="relabel"?"primary":""}"
          aria-expanded=${f}
          @click=${()=>this.relabelling=f?void 0:e}
        >
          ${c.other}
        </button>
      </div>
      ${f?x:h}
    </li>`}};Wt.styles=[O,Jc],g([w()],Wt.prototype,"shown",2),g([w()],Wt.prototype,"relabelling",2)});var Zc,Fo,yl=u(()=>{"use strict";y();C();I();Te();Zc=3,Fo=class extends U{constructor(){super(...arguments);this.ignored=new b(this,()=>({type:"homesense/ignored/list"}),{fresh:e=>e?.learning?.state==="listening"?Zc:void 0})}render(){let e=({title:s,help:n},r)=>l`<details>
        <summary>${s}</summary>
        <div class="stack"><small>${n}</small>${r}</div>
      </details>`;return l`<div class="ruled">
      ${e(this.words.wards,this.ward())} ${e(this.words.ignored,this.voices())} ${this.trouble()}
    </div>`}ward(){let e=this.words.wards,s=Object.values(this.hass.states).filter(i=>i.entity_id.startsWith("person.")&&!i.attributes.user_id),n=W((i,a)=>{let d={type:"homesense/residents/add_ward",name:i("name"),person:i("person")||void 0};this.act(d,({id:c})=>{a.reset(),this.dispatchEvent(new CustomEvent("ward-added",{detail:c,bubbles:!0}))})}),r=l`<label class="field">
      ${e.person}
      <select name="person">
        <option value="">${e.nobody}</option>
        ${s.map(i=>l`<option value=${i.entity_id}>${i.attributes.friendly_name}</option>`)}
      </select>
    </label>`;return l`<form class="wrap" @submit=${n}>
      ${Ht(e.name)} ${s.length?r:h}<button>${e.add}</button>
    </form>`}voices(){let[e,s]=[this.words.ignored,this.ignored.answer],n=this.household?.rooms.filter(p=>p.mode==="full")??[],r=W((p,m)=>{this.act({type:"homesense/ignored/learn",name:p("name"),room:p("room")},()=>{m.reset(),this.ignored.refresh()})}),i=({id:p,name:m})=>l`<div class="row">
        <b class="grow">${m}</b>
        <button
          aria-label="${e.remove}: ${m}"
          @click=${()=>{this.act({type:"homesense/ignored/remove",voice_id:p},this.ignored.refresh)}}
        >
          ${e.remove}
        </button>
      </div>`,{learning:a,voices:d=[]}=s??{},c=a?.state==="done"&&!d.some(p=>p.name===a.name);return l`${d.map(i)}
      ${a&&!c?l`<p class="notice" role="status">${e.state[a.state](a.name)}</p>`:h}
      <form class="wrap" @submit=${r}>
        ${Ht(e.name)}
        <label class="field">
          ${e.room}
          <select name="room" required>
            ${n.map(p=>l`<option value=${p.id}>${p.name}</option>`)}
          </select>
        </label>
        <button>${e.learn}</button>
      </form>`}}});var vl,Xc,bl,zo,$l=u(()=>{"use strict";y();C();D();I();Te();vl=["safety_rooms","cloud_speech","cloud_phone"],Xc=3,bl=60,zo=class extends U{constructor(){super(...arguments);this.held=new b(this,()=>this.household?.voice?{type:"homesense/voice/get",resident_id:this.resident.id}:void 0,{fresh:e=>e?.waiting?Xc:bl});this.callers=new b(this,()=>this.household?.voice?{type:"homesense/voice/callers"}:void 0,{after:()=>this.resident.wards,fresh:()=>bl})}send(e){this.act({type:"homesense/voice/update",resident_id:this.resident.id,...e},s=>{this.held.take(s)})}choose(e){this.send({...this.held.answer?.waiting,...e})}render(){if(!this.household?.voice)return h;let[e,s]=[this.words.reach,this.held.answer],n=this.resident.consents.intercom?"":e.off;if(!s)return this.section(e.title,n,this.pending(this.held.failure));let r=d=>G(e[d].name,e[d].help,s[d],c=>{this.choose({[d]:c})}),i=[this.dropIn(s),vl.map(r),Vt(e.quiet,s.quiet_hours,this.hass,d=>{this.choose({quiet_hours:d})})],a=l`<details>
      <summary>${e.choices}</summary>
      <div class="stack">${i}</div>
    </details>`;return this.section(e.title,n,[this.waiting(s),n?a:i,this.roomSensor()])}roomSensor(){let{devices:e,entities:s}=this.hass,n=(a="")=>e?.[a]?.identifiers.some(([,d])=>d===`resident_${this.resident.id}`),r=Object.values(s).find(a=>a.translation_key==="room_sensor"&&n(a.device_id));return!r||!this.resident.person?h:l`<div><button @click=${()=>{let a={entityId:r.entity_id};this.dispatchEvent(new CustomEvent("hass-more-info",{detail:a,bubbles:!0,composed:!0}))}}>${this.words.reach.roomSensor}</button></div>`}mayDropIn(e){let s=this.words.reach;return s.mayDropIn(this.callers.answer?.callers.find(n=>n.id===e)?.name??s.gone)}dropIn({drop_in:e,waiting:s}){let[n,r]=[this.words.reach,this.callers.answer?.callers];if(!r)return this.pending(this.callers.failure);let i=[...new Set([...r.map(d=>d.id),...e])].filter(d=>d!==this.resident.id),a=d=>G(this.mayDropIn(d),"",e.includes(d),c=>{let p=(s?.drop_in??e).filter(m=>m!==d);this.choose({drop_in:c?[...p,d]:p})});return l`<div class="panel stack" role="group" aria-label=${n.dropIn}>
      <small>${i.length?n.dropInHelp:n.nobody}</small>${i.map(a)}
    </div>`}waiting({drop_in:e,waiting:s}){if(!s)return h;let[n,{name:r,enrolled:i}]=[this.words.reach,this.resident],a=[...(s.drop_in??[]).filter(c=>!e.includes(c)).map(c=>this.mayDropIn(c)),...vl.filter(c=>s[c]).map(c=>n[c].name)],d=()=>{this.send({drop_in:e})};return l`<div class="notice warn" role="status">
      ${v("microphone")}
      <p class="grow">
        ${n.waiting(r,this.household?.settings.name??"")} <b>${a.join(", ")}</b>.
        ${i?h:this.words.choices.enrolFirst}
      </p>
      <button @click=${d}>${this.words.cancel}</button>
    </div>`}}});var Bo,xl=u(()=>{"use strict";y();C();K();Te();Bo=class extends U{constructor(){super(...arguments);this.agreed=new Map}updated(){for(let e of this.household?.rooms??[])e.raise_to||this.agreed.delete(e.id)}render(){let[e,s]=[this.words.rooms,this.household?.rooms??[]];if(!s.length)return h;let n=i=>this.resident.rooms.includes(i.id),r=i=>q(i.name,n(i),()=>{this.act({type:"homesense/rooms/claim",room_id:i.id,mine:!n(i)},this.changed)});return this.section(e.title,e.help,[l`<div class="wrap">${s.map(r)}</div>`,s.filter(n).map(i=>this.request(i))])}request({id:e,name:s,raise_to:n}){if(!n)return h;let r=this.words.rooms,i=a=>()=>{this.act({type:"homesense/rooms/agree",room_id:e,agree:a},()=>a&&this.agreed.set(e,n))};return l`<div class="panel warn stack" role="status">
      <p><b>${r.asked(s,A(this.hass).mode[n])}</b></p>
      <div class="wrap">
        ${this.agreed.get(e)===n?r.agreed:l`<button @click=${i(!0)}>${r.agree}</button>`}
        <button @click=${i(!1)}>${r.refuse}</button>
      </div>
    </div>`}}});var eh,th,js,kl=u(()=>{"use strict";y();D();I();Y();Te();eh=1.5,th=$`
  li {
    font-size: 1.15rem;
  }
  li > span:first-child {
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border: 2px solid var(--rule);
    border-radius: 50%;
  }
  .heard {
    color: var(--soft);
  }
  li.heard > span:first-child {
    border: 0;
    background: var(--accent);
    color: var(--on-accent);
  }
`,js=class extends U{constructor(){super(...arguments);this.watched=!1;this.enrolment=new b(this,()=>this.message("get"),{fresh:e=>e?.state==="listening"?eh:void 0})}message(e){return{type:`homesense/enrolment/${e}`,resident_id:this.resident.id}}updated(){let e=this.enrolment.answer?.state;e==="listening"&&(this.watched=!0),e==="done"&&this.last==="listening"&&this.changed(),this.last=e}render(){let[e,{name:s,has_login:n,enrolled:r},i]=[this.words.voice,this.resident,this.enrolment.answer],a=n?e.title:e.titleFor(s);if(i?.state==="listening")return this.section(a,e.read,this.reading(i));let d=()=>{this.act(this.message("start"),p=>{this.enrolment.take(p),this.focusOn("ol")})},c=i&&this.watched?l`<p class="notice ${i.state==="done"?"":"warn"}" role="alert">
            ${v(i.state==="done"?"tick":"warning")} ${e[i.state]}
            ${i.sounds_like&&e.alike(i.sounds_like)}
          </p>`:h;return this.section(a,r?e.enrolled:e.not,[c,l`<div>
        <button class=${r?"":"primary"} @click=${d}>
          ${v("microphone")}${r?e.again:e.start}
        </button>
      </div>`])}reading({passage:e,lines_heard:s,seconds:n,needed_seconds:r}){let i=this.words.voice,a=()=>{this.act(this.message("stop"),()=>{this.enrolment.take(void 0),this.focusOn("button")})},d=(c,p)=>s.includes(p)?l`<li class="row heard"><span role="img" aria-label=${i.heard}>${v("tick")}</span>${c}</li>`:l`<li class="row"><span></span>${c}</li>`;return l`${this.household?.pause.paused?l`<p class="notice warn">${v("muted")}${i.paused}</p>`:h}
      <ol class="stack panel" role="list" tabindex="-1" aria-label=${i.passage}>
        ${e.map(d)}
      </ol>
      <div class="row">
        <progress class="grow" aria-label=${i.progress} max=${r} value=${n}></progress>
        <button @click=${a}>${this.words.cancel}</button>
      </div>`}};js.styles=[O,th]});var sh,oh,_l,Sl,nh,it,zn=u(()=>{"use strict";y();T();xs();uo();pe();C();D();ae();I();Y();ll();cl();hl();ul();gl();wl();yl();$l();xl();kl();mo();N("homesense-me-calls",Is);N("homesense-me-choices",Ps);N("homesense-me-forget",Ls);N("homesense-me-held",bt);N("homesense-me-join",Ws);N("homesense-me-moments",Wt);N("homesense-me-others",Fo);N("homesense-me-reach",zo);N("homesense-me-rooms",Bo);N("homesense-me-voice",js);sh=[[te`homesense-me-choices`,te`homesense-me-voice`,te`homesense-me-rooms`,te`homesense-me-reach`,te`homesense-me-others`],[te`homesense-me-moments`,te`homesense-me-calls`,te`homesense-me-held`,te`homesense-me-forget`]],oh=[[te`homesense-me-choices`],[te`homesense-me-voice`,te`homesense-me-reach`,te`homesense-me-calls`,te`homesense-me-forget`]],_l=3,Sl=60,nh=$`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 20px 40px;
  }
  .columns > .stack {
    gap: 20px;
  }
  .private {
    gap: 6px;
  }
  homesense-me-join {
    width: 100%;
    max-width: 560px;
    margin: 0 auto 12px;
  }
`,it=class extends P{constructor(){super(...arguments);this.me=new b(this,()=>({type:"homesense/residents/get"}),{fresh:e=>e?Sl:_l});this.everyone=new b(this,()=>({type:"homesense/residents/list"}),{after:()=>this.me.answer?.wards});this.ward=new b(this,()=>this.wardId?{type:"homesense/residents/get",resident_id:this.wardId}:void 0,{fresh:e=>e?.awaiting_agreement?_l:Sl});this.refresh=()=>{for(let e of[this.me,this.everyone,this.ward])e.refresh()};this.added=e=>{this.chosen=e.detail,this.refresh()}}get wardId(){return this.me.answer?.wards.find(e=>e===this.chosen)}corner(){let e=this.me.answer;return e&&l`<small class="private row">${v("lock")}${e.name} · ${et(this.hass).onlyYou}</small>`}body(){return l`<div class="stack" @resident-changed=${this.refresh} @ward-added=${this.added}>${this.content()}</div>`}content(){let{answer:e,failure:s}=this.me;if(!e)return s?.code==="not_found"?this.section(te`homesense-me-join`):this.pending(s);let n=this.everyone.answer?.residents.filter(d=>e.wards.includes(d.id))??[],r=l`<div class="wrap" role="group" aria-label=${et(this.hass).whom}>
      ${[e,...n].map(d=>q(d.name,d.id===(this.wardId??e.id),()=>this.chosen=d.id))}
    </div>`,i=[e,this.ward.answer].find(d=>d?.id===(this.wardId??e.id)),a=(i===e?sh:oh).map(d=>l`<div class="stack">${d.map(c=>this.section(c,i))}</div>`);return l`${n.length?r:h}
    ${i?ct(i.id,l`<div class="columns">${a}</div>`):this.pending(this.ward.failure)}`}section(e,s){return po`<${e} .hass=${this.hass} .household=${this.household} .resident=${s}></${e}>`}};it.kind={tag:"homesense-me-card",words:et,size:20,minColumns:12},it.styles=[O,j,nh],g([w()],it.prototype,"chosen",2)});var Al,Tl=u(()=>{"use strict";y();Al=$`
  .big {
    gap: 16px;
    min-height: 104px;
    padding: 12px 20px;
    border-radius: 24px;
    text-align: start;
  }
  .big .icon {
    width: 56px;
    height: 56px;
    padding: 8px;
    border: 3px solid;
    border-radius: 50%;
    stroke-width: 2.6;
  }
  .big b {
    display: block;
    font-size: 1.55rem;
    font-weight: 700;
    overflow-wrap: normal;
  }
  .big.paused {
    border: 0;
    background-color: var(--ink);
    color: var(--paper);
  }
  [role="timer"] {
    font-size: 3rem;
    font-weight: 300;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    text-align: center;
  }
  .now {
    justify-content: center;
    gap: 8px;
    font-weight: 500;
  }
  .longer {
    justify-content: center;
    gap: 6px;
  }
  .longer .chip {
    padding: 2px 11px;
  }
  .centred {
    text-align: center;
  }
  .link {
    min-height: 24px;
    padding: 0 4px;
    border: 0;
    color: var(--accent);
    text-decoration: underline;
  }
  li.wrap {
    gap: 6px 10px;
  }
  li .grow {
    flex-basis: 140px;
  }
  @container (max-width: 420px) {
    li .segments {
      flex: 100%;
    }
    li .grow {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      gap: 0 8px;
    }
  }
`});var ds,El=u(()=>{"use strict";V();ds=E({picker:{name:"HomeSense privacy",description:"One big pause button, the countdown, and each room's state."},title:"Privacy",pause:"Pause listening",resume:"Resume listening",lasting:t=>`for ${t}`,left:"Time until listening resumes",listening:t=>t===1?"Listening in 1 room":`Listening in ${t} rooms`,nowhere:"No room is listened to",pauseFor:"Pause for",say:t=>`Anyone may also say \u201C${t}, stop\u201D.`,trial:{start:"Try it",running:t=>`Say \u201C${t}, stop\u201D now. If it is heard, the house pauses.`,caught:"It was heard.",missed:"It was not heard. Try again nearer to a sentinel."},rooms:"Rooms",modeOf:t=>`${t} mode`,means:{full:"Talk and sounds count",safety_only:"Nothing is written down",off:"The microphone is off"},paused:"Paused",onlyForHelp:"Paused, but listening for help",keepsListening:"In this home, a pause leaves the microphones on for calls for help. Nothing else counts.",waiting:t=>`\u201C${t}\u201D waits for those whose room it is`},{el:{picker:{name:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1 HomeSense",description:"\u0388\u03BD\u03B1 \u03BC\u03B5\u03B3\u03AC\u03BB\u03BF \u03BA\u03BF\u03C5\u03BC\u03C0\u03AF \u03C0\u03B1\u03CD\u03C3\u03B7\u03C2, \u03B7 \u03B1\u03BD\u03C4\u03AF\u03C3\u03C4\u03C1\u03BF\u03C6\u03B7 \u03BC\u03AD\u03C4\u03C1\u03B7\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B7 \u03BA\u03B1\u03C4\u03AC\u03C3\u03C4\u03B1\u03C3\u03B7 \u03BA\u03AC\u03B8\u03B5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5."},title:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1",pause:"\u03A0\u03B1\u03CD\u03C3\u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2",resume:"\u03A3\u03C5\u03BD\u03AD\u03C7\u03B9\u03C3\u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2",lasting:t=>`\u03B3\u03B9\u03B1 ${t}`,left:"\u03A7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BD\u03B5\u03C7\u03B9\u03C3\u03C4\u03B5\u03AF \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",listening:t=>t===1?"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF":`\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 ${t} \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1`,nowhere:"\u0394\u03B5\u03BD \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",pauseFor:"\u03A0\u03B1\u03CD\u03C3\u03B7 \u03B3\u03B9\u03B1",say:t=>`\u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03B5\u03C0\u03AF\u03C3\u03B7\u03C2 \u03BF \u03BA\u03B1\u03B8\u03AD\u03BD\u03B1\u03C2 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${t}, \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B1\xBB.`,trial:{start:"\u0394\u03BF\u03BA\u03B9\u03BC\u03AE",running:t=>`\u03A0\u03B5\u03AF\u03C4\u03B5 \u03C4\u03CE\u03C1\u03B1 \xAB${t}, \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B1\xBB. \u0391\u03BD \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF, \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03BC\u03C0\u03B1\u03AF\u03BD\u03B5\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7.`,caught:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",missed:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03C0\u03B9\u03BF \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC."},rooms:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",modeOf:t=>`\u039B\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1: ${t}`,means:{full:"\u039C\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03AE\u03C7\u03BF\u03B9",safety_only:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B5\u03C4\u03B1\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",off:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03CC"},paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7",onlyForHelp:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03B1\u03BB\u03BB\u03AC \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1",keepsListening:"\u03A3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9, \u03B7 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03B1\u03C6\u03AE\u03BD\u03B5\u03B9 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1 \u03B1\u03BD\u03BF\u03B9\u03C7\u03C4\u03AC \u03B3\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2. \u03A4\u03AF\u03C0\u03BF\u03C4\u03B5 \u03AC\u03BB\u03BB\u03BF \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",waiting:t=>`\u03A4\u03BF \xAB${t}\xBB \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF`}})});function ah(t){return Bt(Math.max(0,Math.ceil((Date.parse(t)-Date.now())/1e3)))}var rh,ih,$t,Bn=u(()=>{"use strict";y();pe();C();R();Ns();D();I();Ot();Y();K();Tl();El();rh=[15,180,1440],ih=2;$t=class extends P{constructor(){super(...arguments);this.tried=!1;this.trial=new b(this,()=>this.tried?{type:"homesense/name_trial/get"}:void 0,{fresh:e=>e?.running?ih:void 0});this.selects=new b(this,()=>({type:"config/entity_registry/get_entries",entity_ids:Object.values(this.hass.entities).filter(e=>e.platform==="homesense"&&e.translation_key==="room_mode").map(e=>e.entity_id)}))}updated(){window.clearTimeout(this.tick),!(!this.household?.pause.until||!this.isConnected)&&(this.tick=window.setTimeout(()=>{this.requestUpdate()},1e3-Date.now()%1e3))}call(e,s,n={}){this.act({type:"call_service",domain:e,service:s,service_data:n})}body(e){let{pause:s,settings:n,rooms:r,safety_pause:i}=e,a=ds(this.hass),d=r.filter(p=>p.mode!=="off").length,c=fe(e,this.hass)??{icon:d?"microphone":"muted",text:d?a.listening(d):a.nowhere};return l`<button
        class="big ${s.paused?"paused":"primary"}"
        @click=${()=>{this.call("homesense",s.paused?"resume":"pause")}}
      >
        ${v(s.paused?"play":"pause")}
        <span>
          <b>${s.paused?a.resume:a.pause}</b>
          ${s.paused?h:a.lasting(so(n.pause_minutes,this.hass))}
        </span>
      </button>
      ${this.trouble()} ${s.until&&l`<p role="timer" aria-label=${a.left}>${ah(s.until)}</p>`}
      <p class="now row" role="status">${v(c.icon)}${c.text}</p>
      ${i?.on&&!s.paused?l`<small class="centred">${a.keepsListening}</small>`:h}
      ${this.longer(e)} ${this.byVoice(e)}
      <ul class="stack ruled" role="list" aria-label=${a.rooms}>
        ${r.map(p=>this.room(p,e))}
        ${r.length?h:l`<li class="soft">${A(this.hass).noSentinel} ${pt(this.hass)}</li>`}
      </ul>`}longer({pause:e,settings:s}){let n=e.paused?e.until?(Date.parse(e.until)-Date.now())/6e4:1/0:0,r=rh.filter(d=>d>n+1&&(e.paused||d!==s.pause_minutes)),{pauseFor:i}=ds(this.hass),a=d=>l`<button
        class="chip"
        aria-label="${i} ${so(d,this.hass)}"
        @click=${()=>{this.call("homesense","pause",{duration:{minutes:d}})}}
      >
        ${so(d,this.hass)}
      </button>`;return r.length?l`<div class="longer wrap"><small aria-hidden="true">${i}</small>${r.map(a)}</div>`:h}byVoice({pause:e,settings:{name:s},rooms:n}){let[r,i]=[ds(this.hass),this.trial.answer],a=()=>{this.act({type:"homesense/name_trial/start"},()=>{this.tried=!0,this.trial.refresh()})},d=i?.caught?r.trial.caught:i?.running?r.trial.running(s):r.trial.missed;return l`<small class="centred" aria-live="polite">
      ${i&&(i.running||!i.caught)?d:r.say(s)}
      ${e.paused||!n.length?h:l`<button class="link" @click=${a}>${r.trial.start}</button>`}
    </small>`}room(e,{pause:s,safety_pause:n}){let[r,i]=[ds(this.hass),A(this.hass).mode],a=Object.entries(this.selects.answer??{}).find(([,m])=>m?.unique_id.replace(/^.*?_room_/,"")===e.id)?.[0],d=m=>{this.call("select","select_option",{entity_id:a,option:m})},c=n?.listening?r.onlyForHelp:r.paused,p=s.paused&&e.mode!=="off"?c:r.means[e.mode];return l`<li class="wrap">
      <span class="grow"
        ><b>${e.name}</b><small>${e.raise_to?r.waiting(i[e.raise_to]):p}</small></span
      >
      ${a?Pe(r.modeOf(e.name),Ga.map(m=>[m,i[m]]),e.mode,d):i[e.mode]}
    </li>`}};$t.kind={tag:"homesense-privacy-card",words:ds,size:10,minColumns:9},$t.styles=[O,j,Al]});var Ee,Vn=u(()=>{"use strict";V();Ee=E({picker:{name:"HomeSense today",description:"The date, what is next, who is coming and where the family is, in large type."},title:"Today",options:{resident:"Whose day (their calendars are chosen in the Care card)",people:"People to show (everyone, if none)",bad:"The resident must be an id, and the people a list."},parts:{early:t=>`Very early on ${t}`,morning:t=>`${t} morning`,afternoon:t=>`${t} afternoon`,evening:t=>`${t} evening`,night:t=>`${t} night`},next:"What is next",coming:"Who is coming",family:"Where everyone is",now:"Now",allDay:"All day",nothingNext:"Nothing else is in the calendar for today or tomorrow.",nobodyComing:"No visit is in the calendar for today.",noCalendar:"No calendar has been chosen in the Care card.",unavailable:"A calendar did not answer, so there may be more.",unknown:"Not known",where:{home:"At home",away:"Out",unknown:"Not known"}},{el:{picker:{name:"\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1 \u03C3\u03C4\u03BF HomeSense",description:"\u0397 \u03B7\u03BC\u03B5\u03C1\u03BF\u03BC\u03B7\u03BD\u03AF\u03B1, \u03C4\u03B9 \u03B1\u03BA\u03BF\u03BB\u03BF\u03C5\u03B8\u03B5\u03AF, \u03C0\u03BF\u03B9\u03BF\u03C2 \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03C0\u03BF\u03CD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B7 \u03BF\u03B9\u03BA\u03BF\u03B3\u03AD\u03BD\u03B5\u03B9\u03B1, \u03BC\u03B5 \u03BC\u03B5\u03B3\u03AC\u03BB\u03B1 \u03B3\u03C1\u03AC\u03BC\u03BC\u03B1\u03C4\u03B1."},title:"\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1",options:{resident:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1 (\u03C4\u03B1 \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03CC\u03B3\u03B9\u03B1 \u03BF\u03C1\u03AF\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1)",people:"\u0386\u03C4\u03BF\u03BC\u03B1 \u03C0\u03BF\u03C5 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 (\u03CC\u03BB\u03B1, \u03B1\u03BD \u03B4\u03B5\u03BD \u03BF\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1)",bad:"\u039F \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF\u03C2 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B1\u03B3\u03BD\u03C9\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03CC, \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03AC\u03C4\u03BF\u03BC\u03B1 \u03BB\u03AF\u03C3\u03C4\u03B1."},parts:{early:t=>`${t} \u03BE\u03B7\u03BC\u03B5\u03C1\u03CE\u03BC\u03B1\u03C4\u03B1`,morning:t=>`${t} \u03C0\u03C1\u03C9\u03AF`,afternoon:t=>`${t} \u03BC\u03B5\u03C3\u03B7\u03BC\u03AD\u03C1\u03B9`,evening:t=>`${t} \u03B1\u03C0\u03CC\u03B3\u03B5\u03C5\u03BC\u03B1`,night:t=>`${t} \u03B2\u03C1\u03AC\u03B4\u03C5`},next:"\u03A4\u03B9 \u03B1\u03BA\u03BF\u03BB\u03BF\u03C5\u03B8\u03B5\u03AF",coming:"\u03A0\u03BF\u03B9\u03BF\u03C2 \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9",family:"\u03A0\u03BF\u03CD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BF \u03BA\u03B1\u03B8\u03AD\u03BD\u03B1\u03C2",now:"\u03A4\u03CE\u03C1\u03B1",allDay:"\u038C\u03BB\u03B7 \u03BC\u03AD\u03C1\u03B1",nothingNext:"\u03A4\u03BF \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03CC\u03B3\u03B9\u03BF \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BA\u03AC\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF \u03B3\u03B9\u03B1 \u03C3\u03AE\u03BC\u03B5\u03C1\u03B1 \u03AE \u03B1\u03CD\u03C1\u03B9\u03BF.",nobodyComing:"\u03A4\u03BF \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03CC\u03B3\u03B9\u03BF \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03AF\u03C3\u03BA\u03B5\u03C8\u03B7 \u03B3\u03B9\u03B1 \u03C3\u03AE\u03BC\u03B5\u03C1\u03B1.",noCalendar:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03B5\u03AF \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03CC\u03B3\u03B9\u03BF \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1.",unavailable:"\u0388\u03BD\u03B1 \u03B7\u03BC\u03B5\u03C1\u03BF\u03BB\u03CC\u03B3\u03B9\u03BF \u03B4\u03B5\u03BD \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B5, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03AF\u03C3\u03C9\u03C2 \u03C5\u03C0\u03AC\u03C1\u03C7\u03BF\u03C5\u03BD \u03BA\u03B9 \u03AC\u03BB\u03BB\u03B1.",unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",where:{home:"\u03A3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",away:"\u0388\u03BE\u03C9",unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF"}}})});function Ol(t,o){let[e,s]=[Ne(o,new Date(t)),Ne(o)],n=e<=s,r=e.startsWith(s.slice(0,10))?he(e,o):me(e,o);return{start:e,now:n,when:n?Ee(o).now:r}}function Hl({summary:t,start:o,all_day:e,location:s},n){return{...e?{start:o,now:!1,when:o<=Ne(n)?Ee(n).allDay:ks(o,n)}:Ol(o,n),what:t,where:s}}function Ml({next:t,coming:o,reminders:e},s){let n=t.filter(i=>!o.some(a=>a.summary===i.summary&&a.start===i.start)),r=(e??[]).flatMap(({text:i,status:a,due:d,next:c})=>{let p=a==="due"?d:c;return p?[{...Ol(p,s),what:i}]:[]});return[...n.map(i=>Hl(i,s)),...r].sort((i,a)=>i.start.localeCompare(a.start))}var Cl,Rl=u(()=>{"use strict";R();Vn();Cl=({coming:t},o)=>t.map(e=>Hl(e,o))});var Dl,Nl=u(()=>{"use strict";y();Dl=$`
  .clock,
  .parts {
    font-size: 20px;
    font-size: clamp(20px, 2.5cqi, 40px);
    line-height: 1.25;
  }
  .clock {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em 1em;
    margin-bottom: 0.4em;
  }
  .weekday {
    display: block;
    font-size: 2.2em;
    font-weight: 700;
    line-height: 1.1;
  }
  time {
    font-size: 1.4em;
  }
  .time {
    color: var(--accent);
    font-size: 3.2em;
    font-variant-numeric: tabular-nums;
    font-weight: 500;
    line-height: 1;
    white-space: nowrap;
  }
  @container (max-width: 400px) {
    .weekday {
      font-size: 1.7em;
    }
    .time {
      font-size: 2.4em;
    }
  }
  .parts {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 11em), 1fr));
    gap: 0.6em;
  }
  .parts .panel {
    padding: 0.7em 0.8em 0.9em;
  }
  .parts .stack {
    gap: 0.7em;
  }
  h3 {
    color: var(--soft);
    font-size: 0.9em;
  }
  .parts b {
    font-size: 1em;
  }
  small,
  .parts .soft {
    font-size: 0.85em;
  }
  .when,
  .what {
    display: block;
  }
  .when::first-letter,
  .what::first-letter {
    text-transform: uppercase;
  }
  .when {
    color: var(--accent);
    font-size: 0.9em;
    font-weight: 700;
  }
  .when.now {
    width: fit-content;
    margin-bottom: 0.15em;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--amber);
    color: #261a00;
  }
  .face {
    flex: none;
    width: 2em;
    height: 2em;
    overflow: hidden;
    border-radius: 50%;
    background: var(--tint);
    font-weight: 500;
    line-height: 2em;
    text-align: center;
  }
  .face.home {
    background: var(--green);
    color: var(--on-green);
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
`});var Il,lh,dh,ch,xt,Gn=u(()=>{"use strict";y();pe();R();I();Y();Rl();Nl();Vn();Il=6e4,lh=60,dh=5,ch=[["night",21],["evening",17],["afternoon",12],["morning",5]],xt=class extends P{constructor(){super(...arguments);this.today=new b(this,()=>({type:"homesense/care/today",...this.config?.resident&&{resident_id:this.config.resident}}),{after:()=>Ne(this.hass).slice(0,10),fresh:()=>lh})}setConfig(e){let{resident:s="",people:n=[]}=e;if(typeof s!="string"||!Array.isArray(n))throw new Error(Ee(this.hass).options.bad);super.setConfig(e)}updated(){window.clearTimeout(this.tick),this.isConnected&&(this.tick=window.setTimeout(()=>{this.requestUpdate()},Il-Date.now()%Il))}absent(){return[this.clock(),super.absent()]}body(){let[e,{answer:s,failure:n}]=[Ee(this.hass),this.today];if(!s)return[this.clock(),this.pending(n)];let r=this.config?.people??[],i=s.family.filter(c=>!r.length||r.includes(c.person??"")),a=Ml(s,this.hass).slice(0,dh),d=s.calendars?s.unavailable?e.unavailable:"":e.noCalendar;return l`${this.clock()}
      <div class="parts">
        ${this.panel(e.next,a.map(c=>this.item(c)),d||(a.length?"":e.nothingNext))}
        ${this.panel(e.coming,Cl(s,this.hass).map(c=>this.item(c)),s.coming.length?"":d?e.unknown:e.nobodyComing)}
        ${i.length?this.panel(e.family,i.map(c=>this.relative(c)),""):h}
      </div>`}clock(){let e=Ne(this.hass),[s,n]=[e.slice(0,10),Number(e.slice(11,13))],r=ch.find(([,i])=>n>=i)?.[0]??"early";return l`<div class="clock">
      <p>
        <b class="weekday">${Ee(this.hass).parts[r](z(s,this.hass,{weekday:"long"}))}</b>
        <time datetime=${s}>${z(s,this.hass,{day:"numeric",month:"long",year:"numeric"})}</time>
      </p>
      <p class="time">${he(e,this.hass)}</p>
    </div>`}panel(e,s,n){return l`<section class="panel stack" aria-label=${e}>
      <h3>${e}</h3>
      ${s.length?l`<ul class="stack" role="list">
              ${s}
            </ul>`:h}
      ${n?l`<p class="soft">${n}</p>`:h}
    </section>`}item({when:e,what:s,where:n,now:r}){return l`<li>
      <span class="when ${r?"now":""}">${e}</span
      ><b class="what">${s}</b>${n&&l`<small>${n}</small>`}
    </li>`}relative({name:e,picture:s,where:n,zone:r,room:i}){let a=Ee(this.hass).where,d=s&&/^\/\w/.test(s)?l`<img src=${s} alt="" />`:Array.from(e)[0];return l`<li class="row">
      <span class="face ${n}" aria-hidden="true">${d}</span>
      <p class="grow">
        <b>${e}</b><small>${n==="zone"?r:i?`${a.home} \xB7 ${i}`:a[n]}</small>
      </p>
    </li>`}};xt.kind={tag:"homesense-today-card",words:Ee,size:10,minColumns:12,fields:(e,s)=>[{name:"resident",label:Ee(e).options.resident,selector:{select:{mode:"dropdown",options:s.map(({id:n,name:r})=>({value:n,label:r}))}}},{name:"people",label:Ee(e).options.people,selector:{entity:{domain:"person",multiple:!0}}}]},xt.styles=[O,j,Dl]});function Pl(t,o,e){let s=d=>100*(d+.5)/t.length,n=d=>94-88*d/o,r=d=>Lt(t,c=>typeof c[d]=="number").map(([c,p])=>({through:t.slice(c,p+1).map((m,f)=>`${s(c+f)} ${n(m[d]??0)}`),floor:`V100H${s(c)}z`})),i=([d,c])=>l`<i class="gap" style=${F({left:`${s(d-.5)}%`,right:`${100-s(c+.5)}%`})}></i>`,a=({value:d,state:c},p)=>{let m=[t[p-1],t[p+1]].every(x=>typeof x?.value!="number");if(d===null||t.length>hh&&p!==e&&!m&&c!=="amber")return h;let f=p===e?"chosen":t.length>mh?"small":"";return l`<i class="dot ${c} ${f}" style=${F({left:`${s(p)}%`,top:`${n(d)}%`})}></i>`};return l`${Lt(t,d=>d.value===null).map(i)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="cursor" d="M${s(e)} 0V100" />
      ${r("value").map(({through:d,floor:c})=>ee`<path class="area" d="M${d.join("L")}${c}"/><path class="line" d="M${d.join("L")}"/>`)}
      ${r("baseline").map(({through:d})=>ee`<path class="usual" d="M${d.join("L")}"/>`)}
    </svg>
    ${t.map(a)}`}var hh,mh,Ll=u(()=>{"use strict";y();je();Ln();hh=60,mh=20});var Ve,Yn=u(()=>{"use strict";V();Ve=E({picker:{name:"HomeSense trends",description:"Weeks to years against your usual, when the house is heard, and your own pairs."},title:"Trends",range:"Period",badWeeks:t=>`weeks must be a whole number from 1 to ${t}.`,weeksField:"Weeks shown at first",whose:"Whose talk",everyone:"Everyone",pair:t=>`Me and ${t}`,pairNote:t=>`Talk between just the two of you. Only you and ${t} can see it.`,week:"Week",chart:(t,o,e)=>`${t}: known for ${o} of ${e} weeks`,trend:{higher:"more than usual",usual:"as usual",lower:"less than usual"},unknown:"Not known",key:{green:"Green",amber:"Worth noticing",usual:"Our usual",gap:"Too little heard to say"},empty:"Trends begin with your first finished week.",emptyHelp:"Each Monday adds a week. After three lit weeks, you also see what is usual for your home.",rhythm:"When the house is heard",rhythmHelp:"Sound of any kind, in the last four finished weeks. It says nothing of who, or of how it went.",levels:["Little or none","A little","Some","Much","Nearly all the time"],quiet:"Quiet",busy:"Busy"},{el:{picker:{name:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2 HomeSense",description:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C9\u03C2 \u03C7\u03C1\u03CC\u03BD\u03B9\u03B1 \u03B4\u03AF\u03C0\u03BB\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03C3\u03B1\u03C2, \u03C0\u03CC\u03C4\u03B5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9, \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B6\u03B5\u03CD\u03B3\u03B7."},title:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",range:"\u03A0\u03B5\u03C1\u03AF\u03BF\u03B4\u03BF\u03C2",badWeeks:t=>`\u03A4\u03BF weeks \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BA\u03AD\u03C1\u03B1\u03B9\u03BF\u03C2 \u03B1\u03C0\u03CC 1 \u03AD\u03C9\u03C2 ${t}.`,weeksField:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B1\u03C1\u03C7\u03B9\u03BA\u03AC",whose:"\u03A0\u03BF\u03B9\u03C9\u03BD \u03BF\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2",everyone:"\u038C\u03BB\u03BF\u03B9",pair:t=>`\u0395\u03B3\u03CE \u03BA\u03B1\u03B9 ${t}`,pairNote:t=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03AC \u03C3\u03B1\u03C2. \u03A4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03BF\u03B9 \u03B4\u03C5\u03BF \u03C3\u03B1\u03C2: \u03B5\u03C3\u03B5\u03AF\u03C2 \u03BA\u03B1\u03B9 ${t}.`,week:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",chart:(t,o,e)=>`${t}: \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C4\u03B9\u03BC\u03AE \u03B3\u03B9\u03B1 ${o} \u03B1\u03C0\u03CC ${e} \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2`,trend:{higher:"\u03C0\u03AC\u03BD\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF",usual:"\u03CC\u03C0\u03C9\u03C2 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2",lower:"\u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF"},unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",key:{green:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF",amber:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",usual:"\u03A4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2",gap:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC"},empty:"\u039F\u03B9 \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2 \u03B1\u03C1\u03C7\u03AF\u03B6\u03BF\u03C5\u03BD \u03BC\u03B5 \u03C4\u03B7\u03BD \u03C0\u03C1\u03CE\u03C4\u03B7 \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03C9\u03BC\u03AD\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1.",emptyHelp:"\u039A\u03AC\u03B8\u03B5 \u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C4\u03AF\u03B8\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1. \u039C\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2, \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03B9 \u03C3\u03C5\u03BD\u03B7\u03B8\u03AF\u03B6\u03B5\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03C3\u03B1\u03C2.",rhythm:"\u03A0\u03CC\u03C4\u03B5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",rhythmHelp:"\u039A\u03AC\u03B8\u03B5 \u03B5\u03AF\u03B4\u03BF\u03C5\u03C2 \u03AE\u03C7\u03BF\u03C2, \u03C4\u03B9\u03C2 \u03C4\u03AD\u03C3\u03C3\u03B5\u03C1\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03C9\u03BC\u03AD\u03BD\u03B5\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2. \u0394\u03B5\u03BD \u03BB\u03AD\u03B5\u03B9 \u03C0\u03BF\u03B9\u03BF\u03C2, \u03BF\u03CD\u03C4\u03B5 \u03C0\u03CE\u03C2 \u03C0\u03AE\u03B3\u03B5.",levels:["\u0395\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B1 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5","\u039B\u03AF\u03B3\u03BF","\u0391\u03C1\u03BA\u03B5\u03C4\u03AC","\u03A0\u03BF\u03BB\u03CD","\u03A3\u03C7\u03B5\u03B4\u03CC\u03BD \u03C3\u03C5\u03BD\u03AD\u03C7\u03B5\u03B9\u03B1"],quiet:"\u0397\u03C3\u03C5\u03C7\u03AF\u03B1",busy:"\u039A\u03AF\u03BD\u03B7\u03C3\u03B7"}})});function jl(t,o){let[e,{unheard:s}]=[Ve(o),A(o)],n=a=>F({"--level":String(a)}),r=a=>a===null?l`<td class="gap"><span class="unseen">${s}</span></td>`:l`<td class="level" style=${n(a)}><span class="unseen">${e.levels[a*4]}</span></td>`,i=(a,d)=>l`<th scope="col"><span class=${d%uh?"unseen":""}>${Et(d,o)}</span></th>`;return l`<section class="stack ruled">
    <div>
      <h3 id="rhythm">${e.rhythm}</h3>
      <small>${e.rhythmHelp}</small>
    </div>
    <table aria-labelledby="rhythm">
      <thead>
        <tr>
          <td></td>
          ${t[0]?.map(i)}
        </tr>
      </thead>
      <tbody>
        ${t.map((a,d)=>l`<tr>
              <th scope="row">${z(ce(ph,d),o,{weekday:"short"})}</th>
              ${a.map(r)}
            </tr>`)}
      </tbody>
    </table>
    <div class="key" aria-hidden="true">
      <span class="ramp">
        ${e.quiet} ${e.levels.map((a,d)=>l`<i class="level" style=${n(d/4)}></i>`)}
        ${e.busy}
      </span>
      <span><i class="gap"></i>${s}</span>
    </div>
  </section>`}var ph,uh,Wl,Ul=u(()=>{"use strict";y();je();R();K();Yn();ph="2001-01-01",uh=6,Wl=$`
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px;
  }
  th {
    padding: 0;
    color: var(--soft);
    font-size: 0.86rem;
    font-weight: 400;
    text-align: start;
    white-space: nowrap;
  }
  thead td {
    width: 2.4em;
  }
  td {
    position: relative;
    height: 20px;
    padding: 0;
    border-radius: 3px;
  }
  .level {
    background: linear-gradient(var(--wash), var(--wash));
  }
  .level::after {
    display: block;
    height: 100%;
    min-height: 14px;
    border-radius: inherit;
    background: var(--accent);
    opacity: var(--level);
    content: "";
  }
  .key .ramp {
    gap: 0;
  }
  .ramp i {
    margin: 0 1px;
  }
  .ramp i:first-of-type {
    margin-left: 6px;
  }
  .ramp i:last-of-type {
    margin-right: 6px;
  }
`});var ql,Fl=u(()=>{"use strict";y();ql=$`
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(280px, 40%)), 1fr));
    gap: 18px 32px;
  }
  .wide {
    grid-column: 1 / -1;
  }
  figcaption,
  .ends {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }
  figcaption {
    margin-bottom: 4px;
  }
  figcaption span {
    text-align: end;
  }
  .ends {
    color: var(--soft);
    font-size: 0.86rem;
  }
  .plot {
    position: relative;
    height: 76px;
    border-bottom: 1px solid var(--rule);
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
  }
  .wide .plot {
    height: 120px;
  }
  .plot > * {
    position: absolute;
    pointer-events: none;
  }
  .plot svg {
    width: 100%;
    height: 100%;
    fill: none;
  }
  .plot .gap {
    top: 0;
    bottom: 0;
  }
  .plot path {
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: var(--wash);
  }
  .line {
    stroke: var(--soft);
    stroke-width: 1.5;
  }
  .wide .area {
    fill: var(--tint);
  }
  .wide .line {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .cursor {
    stroke: var(--rule);
    stroke-width: 2;
  }
  path.usual {
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-dasharray: 3 5;
  }
  i.dot {
    width: var(--size, 9px);
    height: var(--size, 9px);
    border-radius: 50%;
    background: var(--accent);
  }
  .plot .dot {
    margin: calc(var(--size, 9px) / -2);
  }
  .small {
    --size: 5px;
  }
  .chosen {
    --size: 13px;
    box-shadow: 0 0 0 2px var(--paper);
  }
  i.dot.green {
    background: var(--green);
  }
  i.dot.amber {
    border: 1px solid var(--amber-edge);
    border-radius: 1px;
    background: var(--amber);
    transform: rotate(45deg);
  }
  .key .usual {
    width: 18px;
    height: 0;
    border-top: 2px dashed var(--accent);
    border-radius: 0;
  }
  /* The thumb stands above its week in the widest chart. */
  [type="range"] {
    display: block;
    width: calc(100% - 2 * var(--inset) + 20px);
    height: 32px;
    margin: 0 0 -12px calc(var(--inset) - 10px);
    background: linear-gradient(var(--rule), var(--rule)) center / calc(100% - 20px) 3px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  ::-webkit-slider-thumb {
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  ::-moz-range-thumb {
    width: 20px;
    height: 20px;
    border: 0;
    border-radius: 50%;
    background: var(--accent);
  }
  .chooser p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
  }
`});var Kn,Vo,gh,Oe,Qn=u(()=>{"use strict";y();T();je();pe();C();R();Ns();D();Le();I();Y();K();Ll();Ul();Fl();Yn();Kn=520,Vo=[[13,3,"month"],[52,1,"year"],[260,5,"year"]],gh=.4,Oe=class extends P{constructor(){super(...arguments);this.count=Vo[0][0];this.published={after:()=>this.household?.week};this.trends=new b(this,()=>({type:"homesense/trends/household",weeks:this.count}),this.published);this.own=new b(this,()=>({type:"homesense/trends/own",weeks:this.other?this.count:Math.min(this.count,Vo[0][0])}),this.published)}setConfig(e){let{weeks:s=Vo[0][0]}=e;if(!Number.isInteger(s)||s<1||s>Kn)throw new Error(Ve(this.hass).badWeeks(Kn));super.setConfig(e),this.count=s}corner(){if(!this.trends.answer?.weeks.length)return h;let e=Vo.map(([s,n,r])=>[s,_e(n,r,this.hass)]);return Pe(Ve(this.hass).range,e,this.count,s=>this.count=s)}body(){let[e,s,n]=[this.trends.answer,this.own.answer?.pairs??[],Ve(this.hass)];if(!e)return this.pending(this.trends.failure);if(!e.weeks.length)return l`<p class="notice">
        ${v("clock")}<span><b>${n.empty}</b><small>${n.emptyHelp}</small></span>
      </p>`;let r=s.find(a=>a.with===this.other),i=l`<div class="wrap" role="group" aria-label=${n.whose}>
      ${q(n.everyone,!r,()=>this.other=void 0)}
      ${s.map(a=>q(n.pair(a.with),a===r,()=>this.other=a.with))}
    </div>`;return l`${s.length?i:h}
      ${r&&l`<p class="notice">${v("lock")}${n.pairNote(r.with)}</p>`}
      ${this.charts((r??e).weeks)}
      <div class="key" aria-hidden="true">
        <span><i class="dot green"></i>${n.key.green}</span>
        <span><i class="dot amber"></i>${n.key.amber}</span>
        <span><i class="usual"></i>${n.key.usual}</span>
        <span><i class="gap"></i>${n.key.gap}</span>
      </div>
      ${e.rhythm&&!r?jl(e.rhythm,this.hass):h}`}charts(e){let[s,n]=[A(this.hass),Ve(this.hass)],r=e.findIndex(H=>H.last_day===this.chosen),i=r<0?e.length-1:r,a=e[i];if(!a)return h;let d=H=>this.chosen=e[H]?.last_day??this.chosen,c=H=>d(Math.floor(e.length*H.offsetX/H.currentTarget.clientWidth)),p=H=>z(e[H]?.last_day??"",this.hass,{month:"short",year:"numeric"}),m=(H,He,Go,Yl,er=!1)=>l`<figure class=${er?"wide":""}>
        <figcaption><b>${H}</b><span class="soft">${He}</span></figcaption>
        <div
          class="plot"
          role="img"
          aria-label=${n.chart(H,Go.filter(Kl=>Kl.value!==null).length,Go.length)}
          @pointerdown=${c}
          @pointermove=${c}
        >
          ${Pl(Go,Yl,i)}
        </div>
        ${er?l`<div class="ends"><span>${p(0)}</span><span>${p(e.length-1)}</span></div>`:h}
      </figure>`,f=Math.max(gh,...e.flatMap(H=>ls.map(He=>H.lamps[He].value??0))),x=a.connection===null?n.unknown:s.outOfTen(B(a.connection,this.hass)),S=Qe(a,this.hass,"numeric"),k=ls.map(H=>`${s.dimension[H]}: ${this.reading(a,H)}, ${s.colour[a.lamps[H].state]}`);return l`<div class="chooser">
        <p><b>${S}</b><small>${a.coverage===null?h:ao(a.coverage,this.hass)}</small></p>
        <input
          type="range"
          style=${F({"--inset":`${50/e.length}%`})}
          min="0"
          max=${e.length-1}
          .value=${String(i)}
          aria-label=${n.week}
          aria-valuetext=${[S,`${s.connection}: ${x}`,...k].join(". ")}
          @input=${H=>d(H.target.valueAsNumber)}
        />
      </div>
      <div class="charts">
        ${m(s.connection,x,e.map(H=>({value:H.connection})),10,!0)}
        ${ls.map(H=>m(s.dimension[H],this.reading(a,H),e.map(He=>He.lamps[H]),f))}
      </div>`}reading(e,s){let[{value:n,trend:r},i]=[e.lamps[s],Ve(this.hass)];return n===null?i.unknown:r?`${B(n,this.hass,2)}, ${i.trend[r]}`:B(n,this.hass,2)}};Oe.kind={tag:"homesense-trends-card",words:Ve,size:16,minColumns:9,fields:e=>[{name:"weeks",label:Ve(e).weeksField,selector:{number:{min:1,max:Kn,mode:"box"}}}]},Oe.styles=[O,j,ql,Wl],g([w()],Oe.prototype,"count",2),g([w()],Oe.prototype,"other",2),g([w()],Oe.prototype,"chosen",2)});var Us,zl=u(()=>{"use strict";V();Us=E({picker:{name:"HomeSense week",description:"Three questions for the kitchen table, and the week's report."},title:"To talk about",questions:"Three questions for the kitchen table",whole:"Read the whole report",mayMean:"It may mean",orElse:"Bear in mind",sure:{low:"Not very sure: only part of a week is ever heard.",fair:"Fairly sure: it rests on many conversations."},reworded:t=>`The opening was reworded by ${t}. The lamps and figures were not.`,own:"Include my own part",ownHelp:"Only you see it here, but it is printed and saved too.",pair:t=>`You and ${t}`,noPairs:"No talk between just you and one other person was heard that week.",print:"Print",save:"Save",first:t=>`The first report comes on ${t}.`,later:"The first report comes on the Monday after listening begins.",promise:"It brings three questions to talk over together, and it names nobody."},{el:{picker:{name:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 HomeSense",description:"\u03A4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C4\u03C1\u03B1\u03C0\u03AD\u03B6\u03B9 \u03C4\u03B7\u03C2 \u03BA\u03BF\u03C5\u03B6\u03AF\u03BD\u03B1\u03C2, \u03BA\u03B1\u03B9 \u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2."},title:"\u0393\u03B9\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1",questions:"\u03A4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C4\u03C1\u03B1\u03C0\u03AD\u03B6\u03B9 \u03C4\u03B7\u03C2 \u03BA\u03BF\u03C5\u03B6\u03AF\u03BD\u03B1\u03C2",whole:"\u039F\u03BB\u03CC\u03BA\u03BB\u03B7\u03C1\u03B7 \u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC",mayMean:"\u038A\u03C3\u03C9\u03C2 \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9",orElse:"\u0391\u03C2 \u03B8\u03C5\u03BC\u03CC\u03BC\u03B1\u03C3\u03C4\u03B5",sure:{low:"\u038C\u03C7\u03B9 \u03C0\u03BF\u03BB\u03CD \u03C3\u03AF\u03B3\u03BF\u03C5\u03C1\u03BF: \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C4\u03B1 \u03BC\u03CC\u03BD\u03BF \u03AD\u03BD\u03B1 \u03BC\u03AD\u03C1\u03BF\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2.",fair:"\u0391\u03C1\u03BA\u03B5\u03C4\u03AC \u03C3\u03AF\u03B3\u03BF\u03C5\u03C1\u03BF: \u03C3\u03C4\u03B7\u03C1\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03BF\u03BB\u03BB\u03AD\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2."},reworded:t=>`\u03A4\u03B7\u03BD \u03B5\u03B9\u03C3\u03B1\u03B3\u03C9\u03B3\u03AE \u03C4\u03B7\u03BD \u03B1\u03BD\u03B1\u03B4\u03B9\u03B1\u03C4\u03CD\u03C0\u03C9\u03C3\u03B5 \u03C4\u03BF ${t}. \u03A4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03B1\u03C1\u03B9\u03B8\u03BC\u03BF\u03CD\u03C2 \u03CC\u03C7\u03B9.`,own:"\u039C\u03B1\u03B6\u03AF \u03BC\u03B5 \u03C4\u03BF \u03B4\u03B9\u03BA\u03CC \u03BC\u03BF\u03C5 \u03BC\u03AD\u03C1\u03BF\u03C2",ownHelp:"\u0395\u03B4\u03CE \u03C4\u03BF \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2, \u03B1\u03BB\u03BB\u03AC \u03C4\u03C5\u03C0\u03CE\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03B1\u03C0\u03BF\u03B8\u03B7\u03BA\u03B5\u03CD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B9 \u03B1\u03C5\u03C4\u03CC.",pair:t=>`\u0395\u03C3\u03B5\u03AF\u03C2 \u03BA\u03B1\u03B9 ${t}`,noPairs:"\u0395\u03BA\u03B5\u03AF\u03BD\u03B7 \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BC\u03CC\u03BD\u03BF \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03B5 \u03B5\u03C3\u03AC\u03C2 \u03BA\u03B1\u03B9 \u03AD\u03BD\u03B1 \u03AC\u03BB\u03BB\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",print:"\u0395\u03BA\u03C4\u03CD\u03C0\u03C9\u03C3\u03B7",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7",first:t=>`\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9: ${t}.`,later:"\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9 \u03C4\u03B7 \u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1 \u03B1\u03C6\u03BF\u03CD \u03B1\u03C1\u03C7\u03AF\u03C3\u03B5\u03B9 \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7.",promise:"\u03A6\u03AD\u03C1\u03BD\u03B5\u03B9 \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C4\u03B9\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03C4\u03B5 \u03BC\u03B1\u03B6\u03AF, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03BA\u03B1\u03C4\u03BF\u03BD\u03BF\u03BC\u03AC\u03B6\u03B5\u03B9 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD."}})});var fh,Ge,Jn=u(()=>{"use strict";y();T();pe();C();R();Fn();D();I();Y();K();zl();fh=$`
  .summary {
    font-size: 1.1rem;
  }
  ol.stack {
    counter-reset: question;
    gap: 8px;
  }
  ol li {
    display: flex;
    gap: 14px;
    padding: 14px 16px;
    border-radius: 14px;
    background: var(--tint);
  }
  ol li::before {
    counter-increment: question;
    content: counter(question) / "";
    color: var(--accent);
    font:
      700 1.7rem/1 Georgia,
      serif;
    font-variant-numeric: lining-nums;
  }
  ol b {
    display: block;
    margin-bottom: 4px;
    font-size: 1.15rem;
    line-height: 1.3;
  }
  details {
    margin: -6px 0;
  }
  .themes {
    columns: 280px;
    column-gap: 28px;
  }
  .themes section {
    padding: 6px 0 10px;
    break-inside: avoid;
  }
  .themes small {
    margin-top: 4px;
  }
`,Ge=class extends P{constructor(){super(...arguments);this.own=!1;this.published={after:()=>this.household?.week};this.progress=new b(this,()=>({type:"homesense/progress"}),this.published);this.me=new b(this,()=>({type:"homesense/residents/get"}));this.report=new b(this,()=>({type:`homesense/report/${this.own?"own":"household"}`,week:this.until}),this.published)}begunBy(e){let s=this.progress.answer?.since;return!!(s&&s<=e)}corner({week:{report_until:e}}){if(!this.begunBy(e))return h;let{earlierWeek:s,laterWeek:n}=A(this.hass),r=this.until??e,i=a=>this.begunBy(a)&&a<=e?()=>this.until=a===e?void 0:a:void 0;return we(Qe(this.report.answer??{first_day:ce(r,-6),last_day:r},this.hass),{label:s,go:i(ce(r,-7))},{label:n,go:i(ce(r,7))})}body({week:e}){let[s,n,r]=[this.progress.answer,this.report.answer,Us(this.hass)];if(s&&!this.begunBy(e.report_until)){let i=z(s.next_report,this.hass,{weekday:"long",day:"numeric",month:"long"});return l`<p class="notice">
        ${v("clock")}<span
          ><b>${s.since?r.first(i):r.later}</b><small>${r.promise}</small></span
        >
      </p>`}return!s||!n?this.pending(this.progress.failure??this.report.failure):l`<p class="summary" lang=${n.language}>${n.summary}</p>
      ${n.reworded_by&&l`<small>${r.reworded(n.reworded_by)}</small>`}
      <ol class="stack" role="list" aria-label=${r.questions} lang=${n.language}>
        ${n.questions.map(i=>l`<li>
              <p><b>${i.question}</b><small>${i.because}</small></p>
            </li>`)}
      </ol>
      ${this.whole(n)} ${this.actions(n)}`}whole({themes:e,own:s,language:n}){let r=Us(this.hass),i=(c,p)=>p&&l`<small><i>${c}:</i> <span lang=${n}>${p}</span></small>`,a=c=>l`<section>
        <h3 lang=${n}>${c.title}</h3>
        <p lang=${n}>${c.observations.join(" ")}</p>
        ${i(r.mayMean,c.interpretation)} ${i(r.orElse,c.other_explanation)}
        ${c.confidence&&l`<small>${r.sure[c.confidence]}</small>`}
      </section>`,d=s?.pairs.map(c=>l`<p><b>${r.pair(c.with)}</b><br /><span lang=${n}>${c.observations.join(" ")}</span></p>`);return l`<details>
      <summary>${r.whole}</summary>
      <div class="themes">${e.map(a)}</div>
      <div class="stack">
        ${this.me.answer&&G(r.own,r.ownHelp,this.own,c=>this.own=c)}
        ${this.own&&d?l`<div class="panel stack">${d.length?d:r.noPairs}</div>`:h}
      </div>
    </details>`}actions({html:e,last_day:s,own:n}){if(!!n!==this.own)return h;let r=Us(this.hass);return l`<div class="wrap">
      <button
        @click=${()=>{ml(e,this.renderRoot)}}
      >
        ${v("print")}${r.print}
      </button>
      <button
        @click=${()=>{qo(`homesense-${s}.html`,"text/html",e)}}
      >
        ${v("save")}${r.save}
      </button>
    </div>`}};Ge.kind={tag:"homesense-week-card",words:Us,size:10,minColumns:9},Ge.styles=[O,j,fh],g([w()],Ge.prototype,"until",2),g([w()],Ge.prototype,"own",2)});var Zn,Xn,xe,wh,cs,Bl=u(()=>{"use strict";hn();gn();In();Pn();jn();Un();qn();zn();Bn();V();Gn();Qn();Jn();Zn="homesense",Xn=E({picker:{name:"HomeSense",description:"The lamps, the week's questions, trends, privacy and your own page."},views:{week:"Week",trends:"Trends",house:"House",me:"Me",ask:"Ask",intercom:"Intercom",ambience:"Ambience",care:"Care",today:"Today"}},{el:{picker:{name:"HomeSense",description:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2, \u03BF\u03B9 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2, \u03BF\u03B9 \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2, \u03B7 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03B7 \u03B4\u03B9\u03BA\u03AE \u03C3\u03B1\u03C2 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B1."},views:{week:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",trends:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",house:"\u03A3\u03C0\u03AF\u03C4\u03B9",me:"\u0395\u03B3\u03CE",ask:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5",intercom:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2",ambience:"\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",care:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",today:"\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1"}}}),xe=(t,...o)=>({type:"grid",column_span:t,cards:o.map(({kind:e})=>({type:`custom:${e.tag}`,grid_options:{columns:"full"}}))}),wh=()=>({week:[xe(2,nt),xe(2,Be),xe(1,$t),xe(1,Ge)],trends:[xe(2,Oe)],house:[xe(2,Ae)],me:[xe(2,it)],ask:[xe(2,Ue)],intercom:[xe(2,ze)],ambience:[xe(2,We)],care:[xe(2,$e)],today:[xe(2,xt)]}),cs=class extends HTMLElement{static getCreateSuggestions(){return{title:"HomeSense",icon:"mdi:home-heart"}}static generate(o,e){let s=Xn(e).views;return{views:Object.entries(wh()).map(([n,r])=>({type:"sections",path:n,title:s[n],max_columns:2,sections:r}))}}};cs.noEditor=!0,cs.registryDependencies=[]});var vh={};var yh,Vl,Gl=u(()=>{"use strict";hn();gn();In();Pn();jn();Un();qn();zn();Bn();on();ae();Bl();Gn();Qn();Jn();yh=[Be,Ge,Oe,$t,Ae,it,nt,Ue,ze,We,$e,xt],Vl=(t,o)=>({...t,get name(){return o().picker.name},get description(){return o().picker.description}});N(eo,ht);for(let t of yh){let{tag:o,words:e}=t.kind;N(o,t)&&(window.customCards??(window.customCards=[])).push(Vl({type:o,preview:!0},e))}N(`ll-strategy-dashboard-${Zn}`,cs)&&(window.customStrategies??(window.customStrategies=[])).push(Vl({type:Zn,strategyType:"dashboard"},Xn))});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(Gl(),vh)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
lit-html/static.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
